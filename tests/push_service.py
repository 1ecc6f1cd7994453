"""A stand-in for a browser's push service, on loopback. It decrypts what it is sent."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class PushService:
    def __init__(self):
        self.notices = []  # as (device, notice)
        self.headers = []
        self.answers = {}  # by device: a status other than 201, for the next notice
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                plain = http_ece.decrypt(body, private_key=service._key, auth_secret=service._auth)
                service.headers.append(self.headers)
                service.notices.append((self.path[1:], json.loads(plain)))
                self.send_response(service.answers.pop(self.path[1:], 201))
                self.send_header("location", "/redirected")
                self.send_header("content-length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def subscription(self, device):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}
        return {"endpoint": f"{self.url}/{device}", "keys": keys}

    def told(self, device):
        return [notice for to, notice in self.notices if to == device]

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()
