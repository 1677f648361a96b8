"""What Compose makes of the compose files. It needs `docker-compose` on the PATH, but no engine."""
import ipaddress
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlsplit

DOCKER = Path(__file__).resolve().parents[2] / "docker"
CLUSTER = "compose.cluster.yaml"
FILES = ("compose.yaml", "compose.caddy.yaml", CLUSTER)


def project(file, **variables):
    command = ["docker-compose", "--env-file", os.devnull, "--file", DOCKER / file, "config", "--format", "json"]
    environment = {"PATH": os.environ["PATH"], "GOMOKU_DOMAIN": "go.example", **variables}
    return json.loads(subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout)


def servers(whole):
    return {name: service for name, service in whole["services"].items() if service["image"] == "gomoku"}


def visitors_network(whole):
    (name,) = {name for service in whole["services"].values() if "ports" in service for name in service["networks"]}
    assert all(name in server["networks"] for server in servers(whole).values())
    return whole["networks"][name]


class ComposeFiles(unittest.TestCase):
    def test_the_server_is_built_and_never_pulled(self):
        for file in FILES:
            found = servers(project(file)).values()
            self.assertEqual({server.get("pull_policy") for server in found}, {"never"})
            self.assertEqual([each["build"]["dockerfile"] for each in found if "build" in each], ["docker/Dockerfile"])

    def test_visitors_come_in_over_ipv6_unless_it_is_switched_off(self):
        for file in FILES:
            self.assertIs(visitors_network(project(file)).get("enable_ipv6"), True)
            self.assertIs(visitors_network(project(file, GOMOKU_IPV6="false"))["enable_ipv6"], False)

    def test_caddy_is_trusted_at_its_ipv6_address(self):
        for whole in map(project, ("compose.caddy.yaml", CLUSTER)):
            (pool,) = visitors_network(whole)["ipam"]["config"]
            subnet = ipaddress.IPv6Network(pool["subnet"])
            for server in servers(whole).values():
                trusted = map(ipaddress.ip_network, server["environment"]["GOMOKU_TRUSTED_PROXY"].split(","))
                self.assertTrue(any(subnet.subnet_of(each) for each in trusted if each.version == subnet.version))

    def test_a_cluster_is_reached_only_through_caddy_which_knows_each_server(self):
        whole = project(CLUSTER)
        services = whole["services"]
        self.assertEqual([name for name in services if "ports" in services[name]], ["caddy"])
        upstreams = services["caddy"]["environment"]["GOMOKU_SERVERS"].split()
        self.assertEqual(upstreams, [f"{name}:8080" for name in servers(whole)])
        for name in ("postgresql", "nats"):
            self.assertTrue(all(whole["networks"][network].get("internal") for network in services[name]["networks"]))
        folders = [server["volumes"][0]["source"] for server in servers(whole).values()]
        self.assertEqual(len(set(folders)), 2)

    def test_a_clusters_secrets_are_made_once_and_fit_together(self):
        whole = project(CLUSTER)
        with tempfile.TemporaryDirectory() as folder:
            def make():
                subprocess.run([DOCKER / "make-secrets", folder], check=True, stdout=subprocess.DEVNULL)
                files = {name: Path(folder, Path(secret["file"]).name) for name, secret in whole["secrets"].items()}
                return {name: file.read_text().strip() for name, file in files.items()}

            secrets = make()
            self.assertEqual(make(), secrets)
        database, nats = urlsplit(secrets["database_url"]), urlsplit(secrets["nats_url"])
        self.assertEqual(database.password, secrets["database_password"])
        self.assertIn(f'"{nats.password}"', secrets["nats_config"])
        self.assertLessEqual({database.hostname, nats.hostname}, set(whole["services"]))
        for service in whole["services"].values():
            settings = json.dumps([service.get("command"), service.get("environment")])
            named = set(re.findall(r"/run/secrets/(\w+)", settings))
            self.assertEqual(named, {secret["source"] for secret in service.get("secrets", [])})


unittest.main()
