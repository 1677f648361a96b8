"""What Compose makes of the compose files. It needs `docker-compose` on the PATH, but no engine."""
import ipaddress
import json
import os
import subprocess
import unittest
from pathlib import Path

DOCKER = Path(__file__).resolve().parents[2] / "docker"
FILES = ("compose.yaml", "compose.caddy.yaml")


def project(file, **variables):
    command = ["docker-compose", "--env-file", os.devnull, "--file", DOCKER / file, "config", "--format", "json"]
    environment = {"PATH": os.environ["PATH"], "GOMOKU_DOMAIN": "go.example", **variables}
    return json.loads(subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout)


def only_network(whole):
    (name,) = {name for service in whole["services"].values() for name in service["networks"]}
    return whole["networks"][name]


class ComposeFiles(unittest.TestCase):
    def test_the_server_is_built_and_never_pulled(self):
        for file in FILES:
            server = project(file)["services"]["server"]
            self.assertEqual((server.get("pull_policy"), server["build"]["dockerfile"]), ("never", "docker/Dockerfile"))

    def test_visitors_come_in_over_ipv6_unless_it_is_switched_off(self):
        for file in FILES:
            self.assertIs(only_network(project(file)).get("enable_ipv6"), True)
            self.assertIs(only_network(project(file, GOMOKU_IPV6="false"))["enable_ipv6"], False)

    def test_caddy_is_trusted_at_its_ipv6_address(self):
        whole = project("compose.caddy.yaml")
        (pool,) = only_network(whole)["ipam"]["config"]
        setting = whole["services"]["server"]["environment"]["GOMOKU_TRUSTED_PROXY"]
        trusted = map(ipaddress.ip_network, setting.split(","))
        subnet = ipaddress.IPv6Network(pool["subnet"])
        self.assertTrue(any(subnet.subnet_of(each) for each in trusted if each.version == subnet.version))


unittest.main()
