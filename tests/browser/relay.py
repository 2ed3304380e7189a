"""Stands for the Wi-Fi between one device and the umpire. It can fail, and it keeps what the device was sent."""
import contextlib
import re
import socket
import socketserver
import threading


def header(response, name):
    found = re.search(rb"(?im)^%s: *(.*?)\r$" % name.encode(), response.partition(b"\r\n\r\n")[0] + b"\r")
    return found[1].decode() if found else ""


def hang_up(*connections):
    for connection in connections:
        with contextlib.suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, umpire):
        super().__init__(("127.0.0.1", 0), None)
        self.umpire = umpire
        self.port = self.server_address[1]
        self.working = True
        # Commands arrive, and their replies do not.
        self.loses_replies = False
        self.lost_replies = 0
        self.connections = []
        self.streams = []
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def cut(self):
        self.working = False
        hang_up(*self.connections)

    def close(self):
        self.cut()
        self.shutdown()
        self.server_close()

    def finish_request(self, device, _address):
        self.connections.append(device)
        if not self.working:
            return
        stream = bytearray()
        self.streams.append(stream)
        doomed = threading.Event()
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.umpire.port)) as server:
            threading.Thread(target=self._pass_requests, args=[device, server, doomed], daemon=True).start()
            while data := server.recv(65536):
                if doomed.is_set():
                    self.lost_replies += 1
                    break
                stream += data
                device.sendall(data)
        hang_up(device)

    def _pass_requests(self, device, server, doomed):
        with contextlib.suppress(OSError):
            while data := device.recv(65536):
                if self.loses_replies and data.startswith(b"POST /api/commands"):
                    doomed.set()
                server.sendall(data)
        hang_up(server)

    def responses(self):
        """Each whole response, with its headers."""
        found = []
        for stream in map(bytes, list(self.streams)):
            while (end := stream.find(b"\r\n\r\n")) >= 0:
                end += 4 + int(header(stream, "Content-Length") or 0)
                if end > len(stream):
                    break
                found.append(stream[:end])
                stream = stream[end:]
        return found
