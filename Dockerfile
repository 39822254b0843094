FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir -c /source/constraints.txt '/source[postgres]' \
    && useradd --create-home --uid 10001 reckoner \
    && install -d -o reckoner -m 700 /data

USER reckoner
WORKDIR /data
VOLUME /data
ENTRYPOINT ["reckoner"]
CMD ["serve"]
