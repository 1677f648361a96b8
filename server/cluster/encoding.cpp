#include "server/cluster/encoding.hpp"

#include <sstream>

#include <cereal/archives/portable_binary.hpp>

#include "common/overloaded.hpp"
#include "server/cluster/archive_forms.hpp"

namespace gomoku::server {
inline namespace {  // Inline, so that cereal finds these overloads.

/// Servers whose formats differ ignore each other.
constexpr std::uint16_t format = 1;

void serialize(auto& archive, ShownGame& self) {
    archive(self.circle, self.spectators, self.code, self.text);
}

}  // namespace

namespace rumour {
inline namespace {

void serialize(auto& archive, WrongGuess& self) {
    archive(self.payer, self.is_access_code);
}

void serialize(auto& archive, PasswordGuess& self) {
    archive(self.name, self.address, self.is_acquitted);
}

void serialize(auto& archive, DeviceCodeIssued& self) {
    archive(self.code, self.player, self.token, self.issued);
}

void serialize(auto& archive, DeviceCodeUsed& self) {
    archive(self.player);
}

void serialize(auto& archive, SetupCode& self) {
    archive(self.hash);
}

void serialize(auto& archive, Happened& self) {
    archive(self.happening, self.players);
}

void serialize(auto& archive, GameListed& self) {
    archive(self.black, self.white, self.is_public);
}

void serialize(auto& archive, SeeksCancelled& self) {
    archive(self.player);
}

void serialize(auto& archive, Word& self) {
    archive(self.player, self.message);
}

}  // namespace
}  // namespace rumour

namespace note {
inline namespace {

template <typename Empty>
    requires std::is_empty_v<Empty>
void serialize(auto& /*archive*/, Empty& /*self*/) {}

void serialize(auto& archive, Open& self) {
    archive(self.connection, self.address, self.player, self.as_of);
}

void serialize(auto& archive, Ask& self) {
    archive(self.request, self.upload);
}

void serialize(auto& archive, Return& self) {
    archive(self.room);
}

void serialize(auto& archive, Drop& self) {
    archive(self.interest);
}

void serialize(auto& archive, Pong& self) {
    archive(self.round_trip);
}

void serialize(auto& archive, Leave& self) {
    archive(self.is_forced);
}

void serialize(auto& archive, ToShard& self) {
    archive(self.lease, self.visit, self.content);
}

void serialize(auto& archive, Answer& self) {
    archive(self.verdict);
}

void serialize(auto& archive, Following& self) {
    archive(self.room);
}

void serialize(auto& archive, Ended& self) {
    archive(self.is_certain);
}

void serialize(auto& archive, ToFront& self) {
    archive(self.visit, self.content);
}

void serialize(auto& archive, Deliver& self) {
    archive(self.visits, self.message, self.is_for_crowd);
}

void serialize(auto& archive, Card& self) {
    archive(self.room, self.place, self.delayed);
}

void serialize(auto& archive, Holding& self) {
    archive(self.cards, self.damaged);
}

void serialize(auto& archive, Closed& self) {
    archive(self.room);
}

void serialize(auto& archive, Progress& self) {
    archive(self.room, self.to_act, self.moves);
}

void serialize(auto& archive, Digest& self) {
    archive(self.games, self.shown);
}

void serialize(auto& archive, FromShard& self) {
    archive(self.lease, self.content);
}

void serialize(auto& archive, Present& self) {
    archive(self.connection, self.player, self.token, self.presence);
}

void serialize(auto& archive, Absent& self) {
    archive(self.connection);
}

void serialize(auto& archive, NewsPosted& self) {
    archive(self.id);
}

void serialize(auto& archive, Hearsay& self) {
    archive(self.source, self.rumour);
}

void serialize(auto& archive, Beat& self) {
    archive(self.is_serving, self.last_sent);
}

}  // namespace
}  // namespace note

inline namespace {

void serialize(auto& archive, Envelope& self) {
    archive(self.from, self.is_for_all, self.number, self.previous, self.notes);
}

void serialize(auto& archive, PlayerChanged& self) {
    archive(self.player);
}

void serialize(auto& archive, NameRemoved& self) {
    archive(self.player, self.name);
}

void serialize(auto& archive, AccountDeleted& self) {
    archive(self.player);
}

void serialize(auto& archive, TokenEnded& self) {
    archive(self.player, self.token);
}

void serialize(auto& archive, AddressBanChanged& self) {
    archive(self.address, self.ban);
}

// These messages are deep and rare, so they keep the protocol's form.

void save(auto& archive, const StudyNews& self) {
    archive(self.study, std::visit([](const auto& message) { return proto::encode_message(message); }, self.message));
}

void load(auto& archive, StudyNews& self) {
    std::string text;
    archive(self.study, text);
    const Overloaded keep{
        [&]<proto::OneOf<proto::StudyChanged, proto::StudyDeleted, proto::HomeworkTried> T>(const T& message) {
            self.message = message;
        },
        [](const auto& /*other*/) { throw cereal::Exception("no news of a study"); },
    };
    std::visit(keep, std::get<proto::Message>(proto::decode_message(text)));
}

using SharedNews =
    std::variant<PlayerChanged, NameRemoved, AccountDeleted, TokenEnded, AddressBanChanged, StudyNews, proto::Notice>;

template <typename T>
concept IsShared = std::constructible_from<SharedNews, T>;

std::string write(const auto&... values) {
    std::ostringstream bytes;
    cereal::PortableBinaryOutputArchive{bytes}(format, values...);
    return std::move(bytes).str();
}

bool read(const std::string& bytes, auto&... values) {
    try {
        std::istringstream stream(bytes);
        cereal::PortableBinaryInputArchive archive(stream);
        std::uint16_t found = 0;
        archive(found);
        if (found == format) archive(values...);
        return found == format;
    } catch (const std::exception&) {
        return false;
    }
}

}  // namespace

bool is_for_other_hubs(const News& news) {
    return std::visit([]<typename T>(const T&) { return IsShared<T>; }, news);
}

std::string encode(const Envelope& envelope) {
    return write(envelope);
}

std::optional<Envelope> decode_envelope(const std::string& bytes) {
    Envelope envelope;
    return read(bytes, envelope) ? std::optional(std::move(envelope)) : std::nullopt;
}

std::string encode(const Bulletin& bulletin) {
    std::vector<SharedNews> shared;
    const auto keep = [&shared]<typename T>(const T& each) {
        if constexpr (IsShared<T>) shared.emplace_back(each);
    };
    for (const News& news : bulletin.news) std::visit(keep, news);
    return write(bulletin.node, bulletin.asker, shared);
}

std::optional<Bulletin> decode_bulletin(const std::string& bytes) {
    Bulletin bulletin;
    std::vector<SharedNews> shared;
    if (!read(bytes, bulletin.node, bulletin.asker, shared)) return std::nullopt;
    for (const SharedNews& news : shared) std::visit([&](const auto& each) { bulletin.news.emplace_back(each); }, news);
    return bulletin;
}

}  // namespace gomoku::server
