"""What a game pays at the C interface: tooltips, polling, copies, hashes and hot reload."""
from measure import BENCH, BUILD, COMPILER, LOLGEN, ROOT, WORK, run


def hosting(_rounds: int) -> None:
    made = WORK / "hosting"
    made.mkdir(exist_ok=True)
    run([LOLGEN, BENCH / "hosting/game.yaml", "-o", made])
    run([COMPILER, "-O2", "-I", made, "-I", ROOT / "runtime/core", BENCH / "hosting/host.c", made / "horde.c",
         BUILD / "liblol.a", "-o", made / "host"])
    run([COMPILER, "-O2", "-I", ROOT / "runtime/core", BENCH / "hosting/reload.c", BUILD / "shared/liblol.so",
         f"-Wl,-rpath,{BUILD / 'shared'}", "-o", made / "reload"])
    print("\nhosting: the least CPU time of several rounds")
    print(run([made / "host"]).output, run([made / "reload", ROOT / "spec/war/game.yaml"]).output, sep="", end="")


PARTS = {"hosting": hosting}
