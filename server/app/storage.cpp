#include "server/app/storage.hpp"

#include <spdlog/spdlog.h>

#include "server/store/postgres/schema.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t most_remembered_reports = 1000;

/// A renewal that hangs must leave time for another before the lease runs out.
constexpr Duration patience_for_leases{1500};

}  // namespace

Storage::Storage(const ServerConfig& config, std::optional<NodeId> node)
    : folder_(config.data), place_(folder_.path(), config.database) {
    std::filesystem::current_path(folder_.path());
    if (place_.database) {
        explaining("cannot use " + place_.name(), [&] { open_postgres(node); });
    } else {
        open_sqlite();
    }
    place_.make_current();
    for (const std::string& damage : saved_.damage) spdlog::error("{}", damage);
}

/// The writer's connection goes last: only the last can move SQLite's log into the file.
Storage::~Storage() {
    while (!drivers_.empty()) drivers_.pop_back();
}

std::string Storage::description() const {
    const std::string folder = "data folder " + folder_.path().string();
    return place_.database ? folder + ", database " + place_.name() : folder;
}

void Storage::open_sqlite() {
    DataFolder::Opened opened =
        folder_.open([] { spdlog::info("migrating the database, which takes about a minute for each million games"); });
    saved_ = std::move(opened.saved);
    const auto reader = [file = opened.database.path()] {
        return std::make_unique<Database>(file, Database::Access::read);
    };
    writing_ = store_on(std::make_unique<Database>(std::move(opened.database)));
    lookup_ = store_on(reader());
    browsing_ = store_on(reader(), std::bind_front(&Storage::log_once, this));
    if (place_.is_outdated())
        spdlog::warn("the last server in this data folder had --database, and what it stored there is not used now");
}

void Storage::open_postgres(std::optional<NodeId> node) {
    using Claim = Postgres::Claim;
    PostgresLink link{.url = *place_.database, .must_stop = &must_stop_};
    if (node) link.application = application_of(*node);
    auto writer = std::make_unique<Postgres>(link, node ? Claim::shared : Claim::sole);
    move_in(*writer);
    writer->select("SELECT name FROM service", {}, [this](const Row& row) { service_name_ = row.text(0); });

    const std::optional<Postgres::Tenure> tenure = writer->tenure();
    writing_ = store_on(std::move(writer));
    lookup_ = store_on(std::make_unique<Postgres>(link, Claim::none, tenure));
    browsing_ =
        store_on(std::make_unique<Postgres>(link, Claim::none, tenure), std::bind_front(&Storage::log_once, this));
    link.patience = patience_for_leases;
    if (node) leasing_ = store_on(std::make_unique<Postgres>(link, Claim::shared, tenure));

    saved_ = writing_->load_part({node ? Part::Kind::front : Part::Kind::whole});
    if (std::filesystem::exists(database_name))
        spdlog::warn("{} in the data folder is not used with --database; `copy` fills an empty database from it",
                     database_name);
}

std::unique_ptr<SqlStore> Storage::store_on(std::unique_ptr<Driver> driver, DamageReport report) {
    return std::make_unique<SqlStore>(*drivers_.emplace_back(std::move(driver)), std::move(report));
}

void Storage::log_once(const std::string& damage) {
    if (logged_.size() >= most_remembered_reports) logged_.clear();
    if (logged_.insert(damage).second) spdlog::error("lists pass over this: {}", damage);
}

}  // namespace gomoku::server
