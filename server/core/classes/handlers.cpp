#include "server/core/classes/handlers.hpp"

#include "server/core/accounts/enrolment.hpp"
#include "server/core/accounts/passwords.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t most_listed_rooms = 300;

struct NewPupil {
    std::string name;
    std::uint64_t random_bits = 0;
    std::string password;
    std::string password_hash;
};

Refused no_such_class() {
    return {proto::ErrorCode::no_such_class, "you have no such class"};
}

SchoolClass own_class(std::int64_t id, const Ledger& ledger) {
    auto found = ledger.store().classes().find(ClassId{id});
    if (!found || (found->teacher != ledger.actor().id && !is_admin(ledger.actor()))) throw no_such_class();
    return std::move(*found);
}

void log_about(const SchoolClass& school_class, proto::Act act, Ledger& ledger) {
    ledger.log({.act = act, .target = std::to_string(info_of(school_class).id), .target_name = school_class.name});
}

proto::Pupil describe_pupil(const Player& player, const Ledger& ledger) {
    proto::Pupil pupil{.id = to_string(player.id), .name = player.name, .mute = player.mute_at(ledger.today())};
    pupil.seen = player.account()->seen;
    for (const auto& [rule, results] : ledger.store().results().results_of(player.id)) {
        for (const proto::Tally& tally : {results.black, results.white})
            pupil.games += tally.won + tally.drawn + tally.lost;
    }
    return pupil;
}

void enrol_pupils(std::int64_t class_id, const std::vector<NewPupil>& pupils, Ledger& ledger) {
    const SchoolClass school_class = own_class(class_id, ledger);
    if (ledger.store().classes().pupils_of(school_class.id).size() + pupils.size() > most_pupils)
        throw too_many(most_pupils, "pupils");
    proto::LoginCards cards;
    for (const NewPupil& each : pupils) {
        const Player pupil{ledger.free_id(each.random_bits), numbered_if_taken(ledger, each.name)};
        open_account(ledger, pupil, {.school_class = school_class}, {each.password_hash});
        ledger.log(proto::Act::add_pupil, pupil, {}, school_class.name);
        cards.cards.push_back({to_string(pupil.id), pupil.name, each.password});
    }
    ledger.result.message = std::move(cards);
}

}  // namespace

void Handler<request::CreateClass>::run(const request::CreateClass& request, Ledger& ledger) {
    const Player& teacher = ledger.actor();
    if (is_host(teacher) || !account_info_of(teacher)->teaches) throw Refused(not_permitted());
    ClassStore& classes = ledger.store().classes();
    if (classes.list(teacher.id).size() >= most_classes) throw too_many(most_classes, "classes");
    SchoolClass made{.name = request.name,
                     .teacher = teacher.id,
                     .teacher_name = teacher.name,
                     .is_kept_to_itself = request.is_kept_to_itself.value_or(true),
                     .chat = request.chat.value_or(true)};
    made.id = classes.create(made);
    ledger.touch(teacher.id);
    log_about(made, proto::Act::create_class, ledger);
    ledger.result.message = proto::ClassDetails{info_of(made)};
}

void Handler<request::SetClass>::run(const request::SetClass& request, Ledger& ledger) {
    SchoolClass changed = own_class(request.class_id, ledger);
    changed.name = request.name.value_or(changed.name);
    changed.is_kept_to_itself = request.is_kept_to_itself.value_or(changed.is_kept_to_itself);
    changed.chat = request.chat.value_or(changed.chat);
    ledger.store().classes().update(changed);
    for (const PlayerId pupil : ledger.store().classes().pupils_of(changed.id)) ledger.touch(pupil);
    log_about(changed, proto::Act::set_class, ledger);
}

void Handler<request::DeleteClass>::run(const request::DeleteClass& request, Ledger& ledger) {
    const SchoolClass deleted = own_class(request.class_id, ledger);
    if (!ledger.store().classes().pupils_of(deleted.id).empty())
        throw wrong_action("remove or release its pupils first", "has_pupils");
    ledger.store().classes().remove(deleted.id);
    ledger.touch(deleted.teacher);
    log_about(deleted, proto::Act::delete_class, ledger);
}

void Handler<request::ListClasses>::run(const request::ListClasses& /*request*/, Ledger& ledger) {
    const Player& asker = ledger.actor();
    ledger.result.message =
        proto::ClassList{ledger.store().classes().list(is_admin(asker) ? std::nullopt : std::optional(asker.id))};
}

void Handler<request::GetClass>::run(const request::GetClass& request, Ledger& ledger) {
    const SchoolClass found = own_class(request.class_id, ledger);
    proto::ClassDetails details{info_of(found)};
    for (const PlayerId id : ledger.store().classes().pupils_of(found.id)) {
        const Player pupil = ledger.player(id);
        if (class_of(pupil) == nullptr) continue;  // Removed or released meanwhile.
        details.pupils.push_back(describe_pupil(pupil, ledger));
    }
    ledger.result.message = std::move(details);
}

Verdict Handler<request::GetClass>::conclude(ErrandResult& result) const {
    auto& details = std::get<proto::ClassDetails>(*result.message);
    std::set<std::string> codes;
    for (proto::Pupil& pupil : details.pupils) {
        const PlayerId id = parse_player_id(pupil.id).value();
        pupil.online = realm.directory.is_online(id);
        for (const RoomCard& room : realm.directory.rooms_of(id)) {
            if (codes.insert(room.listing.code).second) details.rooms.push_back(room.listing);
        }
    }
    const auto is_lively = [](const proto::Listing& room) {
        const auto is_here = [&room](Seat seat) {
            return room.seats[seat] && room.seats[seat]->online && !room.seats[seat]->level;
        };
        return std::pair(std::ranges::any_of(both_seats, is_here), room.status == Status::playing);
    };
    std::ranges::sort(details.rooms, std::greater(),
                      [&](const auto& room) { return std::pair(is_lively(room), room.code); });
    details.rooms.resize(std::min(details.rooms.size(), most_listed_rooms));
    return std::nullopt;
}

Errand Handler<request::AddPupils>::errand() const {
    if (!is_admin(player()) && !belongs_to(player(), ClassId{request.class_id})) throw no_such_class();
    std::vector<NewPupil> pupils;
    pupils.reserve(request.names.size());
    for (const std::string& name : request.names)
        pupils.push_back({name, realm.effects.random(), make_password(realm.effects)});
    return {Lane::hashing, [class_id = request.class_id, pupils](Ledger& ledger) {
                std::vector<NewPupil> hashed = pupils;
                for (NewPupil& pupil : hashed) pupil.password_hash = hash_password(ledger, pupil.password);
                ledger.result.next = transaction(std::bind_front(enrol_pupils, class_id, std::move(hashed)));
            }};
}

void Handler<request::ReleasePupil>::run(const request::ReleasePupil& request, Ledger& ledger) {
    const Player pupil = ledger.account_holder(request.player);
    if (!is_teacher_of(ledger.actor(), pupil) && !is_admin(ledger.actor())) throw Refused(not_permitted());
    if (class_of(pupil) == nullptr) throw wrong_action("that is no pupil", "not_pupil");
    Account account = *pupil.account();
    account.school_class.reset();
    ledger.store().accounts().update(pupil.id, account);
    ledger.touch(pupil.id);
    ledger.log(proto::Act::release_pupil, pupil, {}, class_of(pupil)->name);
}

}  // namespace gomoku::server
