"""Flags, addresses, TLS, and links that fail."""
import os
import re
import socket
import ssl

from harness import BOT, BotTest


class Flags(BotTest):
    async def test_help_lists_them(self):
        bot = await self.start(BOT, "--help")
        self.assertEqual(await bot.status(), 0)
        self.assertIn("--engine-log FILE", bot.text)

    async def test_a_bad_one_is_named(self):
        (self.folder / "file").touch()
        for flags, cause in (
            (["--rule", "chess"], "--rule: .* is not one of: freestyle"),
            (["--rule", "renju", "--size", 19], "bad settings: .*size"),
            (["--size", 4], "--size: .* from 5 to 26"),
            (["--clock", "5"], "--clock: .* is not a time"),
            (["--increment", "5s"], "--increment requires --clock"),
            (["--games", 0], "--games"),
            (["--name", "x" * 33], "--name"),
            (["--password", os.fsdecode(b"caf\xe9")], "the password is not UTF-8"),
            (["--access-code", os.fsdecode(b"caf\xe9")], "the access code is not UTF-8"),
            (["--room", "ABC"], "--room"),
            (["--room", "ABCDEF"], "no room with that code"),
            (["--save", self.folder / "file"], "cannot save games in"),
            (["--engine-log", self.folder], "cannot write"),
        ):
            with self.subTest(flags):
                await self.assert_fails(await self.bot(*flags), cause)

    async def test_a_room_that_is_not_open_to_it(self):
        person = await self.person()
        await person.ask("create", settings={"password": "sesame"})
        room = ["--room", person.room["code"]]
        await self.assert_fails(await self.bot(*room), "needs a password")
        await (await self.bot(*room, "--password", "sesame")).room()
        await self.assert_fails(await self.bot(*room, GOMOKU_ROOM_PASSWORD="sesame"), "no seat is open")


class Addresses(BotTest):
    async def test_each_form(self):
        place = f"127.0.0.1:{(await self.start_relay()).port}"
        for url, path in ((f"ws://{place}/ws", ""), (f"HTTP://{place}/", ""), (f"{place}/games", "/games"),
                          (f"ws://{place}/games/ws/", "/games")):
            bot = await self.bot(server=url)
            await bot.expect(rf"^Room \w+: http://{place}{path}/r/\w+$")

    async def test_what_is_no_address(self):
        for url in ("ftp://localhost", "localhost:0", "localhost:65536", "ws://", "[::1", "a b", "localhost/r/x"):
            await self.assert_fails(await self.bot(server=url), "--server: .* is not an address")

    async def test_no_server_there(self):
        await self.assert_fails(await self.bot(server=f"127.0.0.1:{self.port}/elsewhere"), "HTTP status 404")
        listener = self.enterContext(socket.socket())
        listener.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{listener.getsockname()[1]}"
        await self.assert_fails(await self.bot(server=place), f"cannot connect to http://{place}: Connection refused")
        listener.listen()
        await self.assert_fails(await self.bot("--idle-timeout", "1s", server=place), "does not answer")


class PrivateServer(BotTest):
    server_flags = ("--access-code", "open sesame&")

    async def test_an_invite_carries_the_room_and_the_code(self):
        await self.assert_fails(await self.bot(), "refuses the bot: .*access code")
        host = await self.bot("--access-code", "open sesame&", "--games", 1, "--size", 7)
        invite = (await host.expect(r"^Room \w+: (.*\?access=open%20sesame%26)$"))[1]
        guest = await self.bot(server=invite)
        self.assertEqual((await host.status(), await guest.status()), (0, 0))


class Tls(BotTest):
    async def start_tls_relay(self, name):
        """Gives its port, its certificate, and the list of the names that clients have asked it for."""
        certificate, key = (self.folder / (re.sub(r"\W", "", name) + suffix) for suffix in (".pem", ".key"))
        openssl = await self.start(
            "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
            "-days", 1, "-subj", "/CN=test", "-addext", f"subjectAltName={name}", "-keyout", key, "-out", certificate)
        self.assertEqual(await openssl.status(), 0, openssl.text)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        asked = []
        context.sni_callback = lambda _socket, host, _context: asked.append(host)
        return (await self.start_relay(context)).port, certificate, asked

    async def test_a_match_with_a_trusted_certificate(self):
        port, certificate, asked = await self.start_tls_relay("DNS:localhost,IP:127.0.0.1")
        host = await self.bot("--ca-file", certificate, "--games", 2, "--size", 7, server=f"wss://localhost:{port}")
        guest = await self.bot("--room", await host.room(), server=f"https://127.0.0.1:{port}",
                               SSL_CERT_FILE=str(certificate))
        self.assertEqual((await host.status(), await guest.status()), (0, 0))
        self.assertEqual(set(asked), {"localhost", None})

    async def test_any_other_is_refused(self):
        port, certificate, _ = await self.start_tls_relay("DNS:other.invalid")
        trusting = ["--ca-file", certificate]
        for flags, host, cause in (([], "localhost", "self.signed"), (trusting, "localhost", "[Hh]ostname mismatch"),
                                   (trusting, "127.0.0.1", "IP address mismatch")):
            bot = await self.bot(*flags, server=f"wss://{host}:{port}")
            await self.assert_fails(bot, "certificate is refused: " + cause)
        await self.assert_fails(await self.bot("--ca-file", self.folder / "none", server=f"wss://localhost:{port}"),
                                "cannot read the certificates in .*none")
        await self.assert_fails(await self.bot(server=f"wss://localhost:{self.port}"), "TLS handshake failed")


class Reconnecting(BotTest):
    async def test_a_silently_dead_link(self):
        relay = await self.start_relay()
        person, bot = await self.game("--idle-timeout", "2s", server=f"127.0.0.1:{relay.port}")
        await person.play("h8")
        await person.turn()
        relay.mute()
        await person.play("h9")
        self.assertEqual((await person.turn())["moves"], ["h8", "a15", "h9", "b15"])
        await bot.expect("fallen silent")

    async def test_a_match_goes_on_when_the_server_is_back(self):
        relay = await self.start_relay()
        place = f"127.0.0.1:{relay.port}"
        host = await self.bot("--games", 6, "--size", 7, server=place)
        guest = await self.bot("--room", await host.room(), server=place)
        await host.expect("^Game 1")
        relay.is_open.clear()
        await self.server.kill()
        await self.start_server()
        relay.server_port = self.port
        relay.is_open.set()
        for bot in (host, guest):
            self.assertEqual(await bot.status(), 0, bot.text)
            self.assertIn("Score: Scripted 3 - 3 Scripted", bot.lines)

    async def test_a_server_that_has_lost_everything(self):
        relay = await self.start_relay()
        bot = await self.bot(server=f"127.0.0.1:{relay.port}")
        await bot.room()
        await self.start_server("other-data")
        relay.server_port = self.port
        relay.cut()
        self.assertEqual((await (await self.challenger(await bot.room())).turn())["moves"], ["a15"])
