#include "client/bot/play/scorecard.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

#include <spdlog/spdlog.h>
#include <unistd.h>

#include "client/bot/text.hpp"
#include "client/files/files.hpp"

namespace gomoku::bot {
namespace {

std::string_view points_for(const proto::ResultState& result) {
    if (result.cause == proto::Open(Cause::annulled)) return "0-0";
    if (result.winner) return result.winner == Color::black ? "1-0" : "0-1";
    return result.reason == Reason::aborted ? "0-0" : "0.5-0.5";
}

/// A tournament's causes say more than the reasons that they come with.
std::string_view manner_of(const proto::ResultState& result) {
    const bool is_ruling = result.cause == proto::Open(Cause::annulled) || result.cause == proto::Open(Cause::no_show);
    return is_ruling ? result.cause->word() : result.reason.word();
}

/// The text is the server's, and must not name a path.
std::string fit_for_a_file_name(std::string text) {
    constexpr std::size_t longest = 64;
    std::erase_if(text, [](char letter) { return !is_alphanumeric(letter); });
    return text.substr(0, longest);
}

/// The file appears whole, even if both bots of a match write it at once.
void save(const record::Record& record, const std::filesystem::path& path) {
    const record::Written written = files::write(record, files::Format::sgf);
    if (written.error) throw std::runtime_error(*written.error);
    const std::filesystem::path draft = path.parent_path() / fmt::format(".draft-{}", getpid());
    std::ofstream file(draft, std::ios::binary);
    file << written.text;
    file.close();
    if (!file) throw std::system_error(errno, std::generic_category());
    std::filesystem::rename(draft, path);
}

}  // namespace

Scorecard::Scorecard(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {
    if (!folder_) return;
    std::error_code error;
    std::filesystem::create_directories(*folder_, error);
    if (!error && access(folder_->c_str(), W_OK | X_OK) != 0) error.assign(errno, std::generic_category());
    if (error) throw std::system_error(error, "cannot save games in " + folder_->string());
}

void Scorecard::add(const GameMirror& mirror, const proto::RoomState& room, Seat own) {
    if (mirror.id() == last_game_) return;
    last_game_ = mirror.id();
    ++games_;
    score_ = fmt::format("{} {} - {} {}", mirror.name(own), room.score[own], room.score[other(own)],
                         mirror.name(other(own)));

    const record::Record record = mirror.record(room);
    std::cout << fmt::format("Game {}: {} {} {} ({}, {} moves)\n", games_, record.black, points_for(*room.result),
                             record.white, manner_of(*room.result), record.moves.size())
              << std::flush;
    if (!folder_) return;
    const std::filesystem::path path = *folder_ / fmt::format("{}-{:03}-{}.sgf", fit_for_a_file_name(room.code), games_,
                                                              fit_for_a_file_name(mirror.id()));
    try {
        save(record, path);
    } catch (const std::runtime_error& error) {
        spdlog::error("cannot save {}: {}", path.string(), error.what());
    }
}

void Scorecard::close() {
    if (games_ > 0) std::cout << "Score: " << score_ << '\n' << std::flush;
    games_ = 0;
}

}  // namespace gomoku::bot
