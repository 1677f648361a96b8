#include "tests/fuzz/hub_fuzzer.hpp"

#include <array>

#include "tests/support/fake_host.hpp"

namespace gomoku::test {
namespace {

constexpr std::size_t greeted_connections = 3;

class ScriptedHub {
public:
    ScriptedHub() { connect_all(); }

    void run(char operation, std::string_view rest) {
        if (operation >= '0' && operation <= '3') host_.receive(connections_.at(operation - '0'), filled_in(rest));
        if (operation >= 'a' && operation <= 'd') {
            host_.disconnect(connections_.at(operation - 'a'));
            connect(operation - 'a');
        }
        if (operation == 's') host_.advance(std::chrono::seconds(1));
        if (operation == 'm') host_.advance(std::chrono::minutes(1));
        if (operation == 'w') host_.advance(std::chrono::weeks(1));
        if (operation == 't') host_.run_search();
        if (operation == 'f') disk_full_ = !disk_full_;
        if (operation == 'k') {
            host_.crash();
            connect_all();
        }
        finish_work();
    }

private:
    void finish_work() {
        while (host_.run_query() || host_.run_calculation()) host_.run_commits(disk_full_);
        host_.run_commits(disk_full_);
    }

    void connect(std::size_t index) {
        connections_.at(index) = host_.connect("home");
        if (index >= greeted_connections) return;
        const proto::request::Hello hello{.name = "Fuzz", .token = tokens_.at(index)};
        host_.receive(connections_.at(index), proto::encode_request(hello));
        finish_work();
    }

    void connect_all() {
        for (std::size_t index = 0; index < connections_.size(); ++index) connect(index);
    }

    std::string filled_in(std::string_view line) const {
        std::string text;
        for (const char byte : line) {
            if (byte == '@' || byte == '^') {
                text += byte == '@' ? code_ : tournament_;
            } else {
                text += byte;
            }
        }
        return text;
    }

    void on_message(server::ConnectionId connection, const std::string& text) {
        const auto message = std::get<proto::Message>(proto::decode_message(text));
        if (const auto* snapshot = std::get_if<proto::Snapshot>(&message)) code_ = snapshot->state.code;
        if (const auto* paired = std::get_if<proto::Paired>(&message)) code_ = paired->room;
        if (const auto* created = std::get_if<proto::TournamentCreated>(&message))
            tournament_ = created->tournament.heading.id;
        if (const auto* imported = std::get_if<proto::TournamentImported>(&message)) tournament_ = imported->tournament;
        const auto* welcome = std::get_if<proto::Welcome>(&message);
        for (std::size_t index = 0; welcome != nullptr && index < connections_.size(); ++index) {
            if (connections_.at(index) == connection) tokens_.at(index) = welcome->token;
        }
    }

    std::array<server::ConnectionId, 4> connections_{};
    std::array<std::optional<std::string>, 4> tokens_;
    std::string code_;
    std::string tournament_;
    bool disk_full_ = false;
    FakeHost host_{{.limits = {.seats_per_player = 3, .new_rooms_per_hour = 6, .failed_joins_per_hour = 3}},
                   [this](server::ConnectionId connection, const std::string& text) { on_message(connection, text); }};
};

}  // namespace

void run_hub_script(std::string_view script) {
    ScriptedHub hub;
    while (!script.empty()) {
        const std::string_view line = script.substr(0, script.find('\n'));
        if (!line.empty()) hub.run(line.front(), line.substr(1));
        script.remove_prefix(std::min(line.size() + 1, script.size()));
    }
    hub.run('k', {});
}

}  // namespace gomoku::test
