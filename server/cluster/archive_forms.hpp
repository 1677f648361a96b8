#pragma once

#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include "server/core/base/directory.hpp"

// How cereal writes and reads the values of the lower layers. It finds each function by its argument's namespace.

namespace gomoku {

template <typename T>
void serialize(auto& archive, PerSeat<T>& self) {
    archive(self.first, self.second);
}

void serialize(auto& archive, TimeControl& self) {
    archive(self.initial, self.increment, self.per_turn);
}

namespace rating {

void serialize(auto& archive, Rating& self) {
    archive(self.value, self.deviation, self.volatility);
}

}  // namespace rating

namespace proto {

/// Runs a struct's own list of fields, without their keys.
template <typename Archive>
struct ArchiveWire {
    Archive& archive;

    void required(std::string_view /*key*/, auto& member, auto... /*limit*/) { archive(member); }
    void optional(std::string_view /*key*/, auto& member) { archive(member); }
    void defaulted(std::string_view /*key*/, auto& member, auto... /*limit*/) { archive(member); }
    void merged(auto& member) { archive(member); }
};

template <typename T, typename... Listed>
concept OneOf = (std::same_as<T, Listed> || ...);

template <typename Archive,
          OneOf<Error, Happening, Listing, Notice, Occupant, Person, Presence, Sanction, Settings, TournamentRoom> T>
void serialize(Archive& archive, T& self) {
    ArchiveWire<Archive> wire{archive};
    T::fields(wire, self);
}

template <typename Enum>
void save(auto& archive, const Open<Enum>& value) {
    archive(std::string(value.word()));
}

template <typename Enum>
void load(auto& archive, Open<Enum>& value) {
    std::string word;
    archive(word);
    value = Open<Enum>::from_word(word);
}

}  // namespace proto

namespace server {

void serialize(auto& archive, SchoolClass& self) {
    archive(self.id, self.name, self.teacher, self.teacher_name, self.is_kept_to_itself, self.chat);
}

void serialize(auto& archive, RatingRecord& self) {
    archive(self.rating, self.games, self.played);
}

void serialize(auto& archive, Account& self) {
    archive(self.role, self.is_pending, self.teaches, self.owner, self.school_class, self.made, self.seen, self.taught,
            self.blocked, self.ratings);
}

void serialize(auto& archive, Standing& self) {
    archive(self.account, self.mute, self.ban, self.name_fixed_until);
}

void serialize(auto& archive, Player& self) {
    archive(self.id, self.name, self.kind, self.standing);
}

void serialize(auto& archive, Lease& self) {
    archive(self.shard, self.epoch);
}

void serialize(auto& archive, Part& self) {
    archive(self.kind, self.lease);
}

void serialize(auto& archive, RoomCard& self) {
    archive(self.listing, self.circle, self.tournament, self.invited, self.to_act, self.moves, self.is_spent);
}

}  // namespace server
}  // namespace gomoku
