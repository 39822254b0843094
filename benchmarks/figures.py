"""Printing a figure beside its target."""


def heading(text: str) -> None:
    print(f"\n{text}\n{'-' * len(text)}", flush=True)


def note(name: str, value: str) -> None:
    print(f"  {name:<66}{value}", flush=True)


def at_most(name: str, value: float, target: float, unit: str = "x") -> None:
    _judged(name, f"{value:.3f}{unit}", f"at most {target:g}{unit}", value <= target)


def at_least(name: str, value: float, target: float, unit: str = "x") -> None:
    _judged(name, f"{value:.2f}{unit}", f"at least {target:g}{unit}", value >= target)


def _judged(name: str, value: str, target: str, met: bool) -> None:
    note(name, f"{value:<10}{'met' if met else 'MISSED'}: {target}")


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1_000:,.1f} ms"
