"""Starts two Ray nodes on loopback, runs the example as a user would, and checks what it prints."""

import fcntl
import os
import secrets
import socket
import struct
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "ray_trials.py"
# Ray would swap 127.0.0.1 for an address that it finds by looking for a route to the internet.
HEAD = "127.0.0.2"
OTHER = "127.0.0.3"
# Keeps the driver from looking for such a route too.
LOOPBACK_ONLY = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
SIOCSIFFLAGS = 0x8914
IFF_UP = 1


def bring_up_loopback() -> None:
    with socket.socket() as control:
        fcntl.ioctl(control, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))


def start_node(address: str, *options: str) -> None:
    common = ["--num-cpus=1", "--num-gpus=0", "--object-store-memory=80000000", "--disable-usage-stats"]
    command = ["ray", "start", f"--node-ip-address={address}", *common, *options]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True, timeout=300)


def main() -> None:
    bring_up_loopback()
    os.environ["RAY_AUTH_TOKEN"] = secrets.token_hex()
    start_node(HEAD, "--head", "--port=6379", "--include-dashboard=false", "--min-worker-port=11000")
    start_node(OTHER, f"--address={HEAD}:6379", "--min-worker-port=15000")

    command = [sys.executable, str(EXAMPLE), "R01", "W02", "W03"]
    environment = {**os.environ, **LOOPBACK_ONLY, "RAY_ADDRESS": f"{HEAD}:6379"}
    output = subprocess.check_output(command, env=environment, text=True, timeout=300)
    trials = [line.split("\t") for line in output.splitlines() if "\t" in line]

    # The example's agent cannot add a label. R01 and W03 both pass only if trials share no world.
    verdicts = [(task, verdict) for task, verdict, *_ in trials]
    assert verdicts == 2 * [("R01", "pass")] + 2 * [("W02", "fail")] + 2 * [("W03", "pass")], output
    assert "issue 30" in trials[2][3], output
    assert len({trial[2] for trial in trials}) == 2, output
    print(f"ray: {len(trials)} trials were graded on 2 nodes")


if __name__ == "__main__":
    main()
