#include "server/core/moderation/activity_log.hpp"

namespace gomoku::server {
namespace {

/// After a space, so that no text of a user's can pass for the rest of a line. It holds no line break.
std::string in_quotes(const std::string& text) {
    if (text.empty()) return {};
    std::string quoted = " \"";
    for (const char byte : text) quoted.append(byte == '"' || byte == '\\' ? "\\" : "").push_back(byte);
    return quoted + '"';
}

}  // namespace

void ActivityLog::note(proto::HappeningKind kind, std::initializer_list<const Player*> players,
                       const std::string& detail) {
    rumour::Happened entry{{.time = effects_.wall_time(), .kind = kind, .detail = detail}};
    std::string line = std::string(name_of(kind)) + ' ' + detail;
    for (const Player* player : players) {
        if (player == nullptr) continue;
        entry.happening.names.push_back(player->name);
        entry.players.push_back(player->id);
        line.append(" ").append(to_string(player->id)).append(in_quotes(player->name));
    }
    effects_.log(line);
    hear(entry);
    cluster_.spread(entry);
}

void ActivityLog::hear(const rumour::Happened& happened) {
    if (entries_.size() == most_remembered) entries_.pop_back();
    entries_.push_front(happened);
}

void ActivityLog::note_act(const proto::LogEntry& entry) {
    std::string line = "admin: " + std::string(entry.act.word()) + ' ' + entry.target + in_quotes(entry.target_name);
    line += entry.by ? " by " + *entry.by + in_quotes(entry.by_name) : " by the host";
    if (!entry.reason.empty()) line += " for" + in_quotes(entry.reason);
    effects_.log(line);
}

void ActivityLog::rename(PlayerId player, const std::string& name) {
    for (rumour::Happened& entry : entries_) {
        for (std::size_t index = 0; index < entry.players.size(); ++index) {
            if (entry.players[index] == player) entry.happening.names[index] = name;
        }
    }
}

proto::Activity ActivityLog::latest() const {
    proto::Activity activity;
    std::ranges::transform(entries_, std::back_inserter(activity.entries), &rumour::Happened::happening);
    return activity;
}

}  // namespace gomoku::server
