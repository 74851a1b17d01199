"""A small client of `lolrun lsp`, for its tests and its benchmark."""
import json
import subprocess
from pathlib import Path

CURSOR = "‸"


def position_of(text, offset):
    """The protocol counts UTF-16 units along a line."""
    before = text[:offset]
    return {"line": before.count("\n"), "character": len(before.rpartition("\n")[2].encode("utf-16-le")) // 2}


class Client:
    def __init__(self, lolrun, root, *flags, env=None):
        self.process = subprocess.Popen([str(lolrun), "lsp", *map(str, flags)], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, env=env)
        self.serial = 0
        self.diagnostics = {}
        self.opened = set()
        capabilities = {"textDocument": {"hover": {"contentFormat": ["markdown"]}}}
        self.request("initialize", {"rootUri": Path(root).as_uri(), "capabilities": capabilities})

    def send_bytes(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.send_bytes(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def receive(self):
        header = self.process.stdout.readline()
        if not header:
            raise EOFError(f"the server ended with status {self.process.wait()}")
        self.process.stdout.readline()
        message = json.loads(self.process.stdout.read(int(header.split()[1])))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"]
        return message

    def notify(self, method, params):
        self.send({"method": method, "params": params})

    def response(self, method, params):
        self.serial += 1
        self.send({"id": self.serial, "method": method, "params": params})
        while (message := self.receive()).get("id") != self.serial:
            pass
        return message

    def request(self, method, params):
        return self.response(method, params)["result"]

    def settle(self):
        """Waits until the server has dealt with all that was sent."""
        self.response("$/nothing", {})

    def show(self, path, text):
        """Opens the file with this text, or changes it to that, and gives its diagnostics."""
        uri = path.as_uri()
        if uri in self.opened:
            self.notify("textDocument/didChange",
                        {"textDocument": {"uri": uri, "version": self.serial}, "contentChanges": [{"text": text}]})
        else:
            self.opened.add(uri)
            self.notify("textDocument/didOpen", {"textDocument": {"uri": uri, "version": 0, "text": text}})
        self.settle()
        return self.diagnostics[uri]

    def close_file(self, path):
        self.opened.remove(path.as_uri())
        self.notify("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})
        self.settle()

    def ask_at(self, method, path, position, **more):
        return self.request(f"textDocument/{method}",
                            {"textDocument": {"uri": path.as_uri()}, "position": position, **more})

    def ask(self, method, path, text, **more):
        """Shows a text, and asks about the place in it where CURSOR stands."""
        self.show(path, text.replace(CURSOR, ""))
        return self.ask_at(method, path, position_of(text, text.index(CURSOR)), **more)

    def stop(self):
        """Gives the exit status."""
        with self.process:
            if self.process.poll() is None:
                self.request("shutdown", None)
                self.notify("exit", None)
        return self.process.returncode
