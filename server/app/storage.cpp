#include "server/app/storage.hpp"

#include <spdlog/spdlog.h>

namespace gomoku::server {
namespace {

constexpr std::size_t most_remembered_reports = 1000;

DataFolder::Opened enter_and_open(const DataFolder& folder) {
    std::filesystem::current_path(folder.path());
    DataFolder::Opened opened =
        folder.open([] { spdlog::info("migrating the database, which takes about a minute for each million games"); });
    for (const std::string& damage : opened.saved.damage) spdlog::error("{}", damage);
    return opened;
}

}  // namespace

Storage::Storage(const std::filesystem::path& data_folder) : folder_(data_folder), opened_(enter_and_open(folder_)) {}

void Storage::log_once(const std::string& damage) {
    if (logged_.size() >= most_remembered_reports) logged_.clear();
    if (logged_.insert(damage).second) spdlog::error("lists pass over this: {}", damage);
}

}  // namespace gomoku::server
