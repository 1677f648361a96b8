#include "server/core/study/study_handlers.hpp"

#include "common/analysis/mining.hpp"
#include "server/core/base/secrets.hpp"
#include "server/core/study/analysis_handlers.hpp"
#include "server/core/study/diagrams.hpp"
#include "server/core/study/puzzle_book.hpp"
#include "server/core/study/puzzle_handlers.hpp"
#include "server/core/study/record_handlers.hpp"
#include "server/core/study/studies.hpp"
#include "server/core/study/study_hall.hpp"

namespace gomoku::server {
namespace {

/// A study is text that others read.
void require_a_voice(const Call& call) {
    if (const auto mute = call.player().mute_at(call.today())) throw Refused(muted_error(*mute));
}

/// Checks the upload off the writer's thread, and then has `keep` store it as this version writes it.
Errand with_content(const Call& call, std::function<void(const std::string&, Ledger&)> keep) {
    std::string upload = take_upload(call);
    require_a_voice(call);
    return {Lane::browsing, [upload = std::move(upload), keep = std::move(keep)](Ledger& ledger) {
                ledger.result.next = transaction(std::bind_front(keep, proto::encode_body(chapters_in(upload))));
            }};
}

void save_and_tell(Study study, Ledger& ledger, bool with_tasks = false) {
    study.changed = ledger.today();
    ledger.store().studies().save(study);
    proto::StudyChanged changed{heading_of(study, ledger.store())};
    if (with_tasks) changed.tasks = ledger.store().studies().tasks_of(study.id);
    ledger.tell(StudyNews{study.id, changed});
    ledger.result.message = std::move(changed);
}

void add_task(const std::string& id, proto::HomeworkTask task, Ledger& ledger) {
    Study study = own_study(id, ledger);
    if (ledger.store().studies().count_tasks(id) >= most_tasks) throw too_many(most_tasks, "tasks");
    task.number = ++study.tasks_set;
    ledger.store().studies().add_task(id, task);
    save_and_tell(study, ledger, true);
}

void add_puzzle(const request::AddTask& request, const analysis::Puzzle& puzzle, Ledger& ledger) {
    add_task(request.study, {0, request.title, diagram_of(puzzle.game), puzzle.solution}, ledger);
}

}  // namespace

Errand Handler<request::CreateStudy>::errand() const {
    const Study study{.id = random_hex(realm.effects), .owner = me(), .name = request.name, .revision = 1};
    return with_content(*this, [study](const std::string& content, Ledger& ledger) {
        if (!ledger.player(study.owner).is_member()) throw Refused(account_needed());
        if (ledger.store().studies().owned_by(study.owner).size() >= most_studies)
            throw too_many(most_studies, "studies");
        ledger.store().studies().set_content(study.id, content);
        save_and_tell(study, ledger);
    });
}

Errand Handler<request::SaveStudy>::errand() const {
    return with_content(*this, [wish = request](const std::string& content, Ledger& ledger) {
        Study study = own_study(wish.study, ledger);
        if (study.revision++ != wish.revision)
            throw Refused(proto::ErrorCode::stale, "the study has been changed elsewhere");
        ledger.store().studies().set_content(study.id, content);
        save_and_tell(study, ledger);
    });
}

Errand Handler<request::SetStudy>::errand() const {
    if (request.name) require_a_voice(*this);
    return transaction([wish = request](Ledger& ledger) {
        Study study = own_study(wish.study, ledger);
        study.name = wish.name.value_or(study.name);
        if (wish.class_id) study.school_class = *wish.class_id ? std::optional(ClassId{**wish.class_id}) : std::nullopt;
        const auto school_class =
            study.school_class ? ledger.store().classes().find(*study.school_class) : std::nullopt;
        if (study.school_class && (!school_class || school_class->teacher != study.owner))
            throw Refused(proto::ErrorCode::no_such_class, "you have no such class");
        save_and_tell(study, ledger);
    });
}

Errand Handler<request::DeleteStudy>::errand() const {
    return transaction([id = request.study](Ledger& ledger) {
        const Study study = visible_study(id, ledger);
        if (study.owner != ledger.actor().id) {
            const Player owner = ledger.player(study.owner);
            if (!outranks(ledger.actor(), owner, proto::AccountRole::moderator) &&
                !is_teacher_of(ledger.actor(), owner))
                throw Refused(not_permitted());
            ledger.log(proto::Act::delete_study, owner, {}, study.name);
        }
        ledger.store().studies().remove(id);
        ledger.tell(StudyNews{id, proto::StudyDeleted{id}});
        ledger.result.message = proto::StudyDeleted{id};
    });
}

Errand Handler<request::AddTask>::errand() const {
    require_a_voice(*this);
    if (request.puzzle) {
        return {Lane::browsing, [wish = request](Ledger& ledger) {
                    const auto found = find_puzzle(*wish.puzzle, ledger.store());
                    if (!found) throw no_such_puzzle();
                    ledger.result.next = transaction(std::bind_front(add_puzzle, wish, found->puzzle));
                }};
    }
    const Game game = unfinished_game_of(*request.position);
    for (const Point answer : request.answers) {
        const action::Move move{answer};
        if (const auto refusal = game.check(move)) throw Refused(proto::to_error(*refusal, move));
    }
    if (!request.answers.empty()) {
        const proto::HomeworkTask task{0, request.title, diagram_of(game), std::nullopt, request.answers};
        return transaction(std::bind_front(add_task, request.study, task));
    }
    require_analysis(*this);
    return {Lane::analysing,
            [wish = request, game, nodes = static_cast<int>(realm.config.limits.analysis_nodes)](Ledger& ledger) {
                const auto puzzle = analysis::make_puzzle(game, {nodes, [&] { return ledger.bench().must_stop(); }});
                if (!puzzle)
                    throw Refused(proto::ErrorCode::not_allowed, "no forced win was found; give the answers", "no_win");
                ledger.result.next = transaction(std::bind_front(add_puzzle, wish, *puzzle));
            }};
}

Errand Handler<request::RemoveTask>::errand() const {
    return transaction([wish = request](Ledger& ledger) {
        const Study study = own_study(wish.study, ledger);
        if (!ledger.store().studies().remove_task(study.id, wish.task)) throw no_such_puzzle();
        save_and_tell(study, ledger, true);
    });
}

void Handler<request::ListStudies>::run(const request::ListStudies& /*request*/, Ledger& ledger) {
    StudyStore& studies = ledger.store().studies();
    const Player& reader = ledger.actor();
    std::vector<Study> found = studies.owned_by(reader.id);
    if (const SchoolClass* own_class = class_of(reader))
        std::ranges::move(studies.set_for(own_class->id), std::back_inserter(found));
    std::ranges::sort(found, std::greater(), [](const Study& study) { return std::tie(study.changed, study.id); });
    proto::StudyList list;
    for (const Study& study : found) {
        const auto solved =
            std::ranges::count(studies.results_of(study.id, reader.id), true, &proto::TaskResult::is_solved);
        list.studies.push_back({heading_of(study, ledger.store()), static_cast<int>(studies.count_tasks(study.id)),
                                static_cast<int>(solved)});
    }
    ledger.result.message = std::move(list);
}

void Handler<request::GetHomework>::run(const request::GetHomework& request, Ledger& ledger) {
    const Study study = own_study(request.study, ledger);
    Store& store = ledger.store();
    const std::vector<PlayerId> tried = store.studies().solvers_of(study.id);
    std::set<PlayerId> ids(tried.begin(), tried.end());
    if (study.school_class)
        std::ranges::copy(store.classes().pupils_of(*study.school_class), std::inserter(ids, ids.end()));
    proto::Homework homework{study.id};
    for (const PlayerId id : ids) {
        const auto known = store.find_player(id);
        if (known && may_see(&ledger.actor(), known->player))
            homework.solvers.push_back({person_of(known->player), store.studies().results_of(study.id, id)});
    }
    std::ranges::sort(homework.solvers, {},
                      [](const proto::Solver& each) { return std::tie(each.person.name, each.person.id); });
    ledger.result.message = std::move(homework);
}

void Handler<request::WatchStudy>::run(const request::WatchStudy& request, Ledger& ledger) {
    ledger.result.message = describe_study(visible_study(request.study, ledger), ledger.actor().id, ledger.store());
}

Verdict Handler<request::WatchStudy>::conclude(ErrandResult& result) const {
    const proto::Message opened = *std::exchange(result.message, std::nullopt);
    send(opened);  // Before its board.
    const bool is_owner = std::get<proto::StudyOpened>(opened).heading.owner.id == to_string(me());
    realm.study->classrooms.watch(caller.connection, request.study, is_owner);
    return std::nullopt;
}

Verdict Handler<request::UnwatchStudy>::serve() const {
    realm.study->classrooms.unwatch(caller.connection);
    return std::nullopt;
}

Verdict Handler<request::ShowBoard>::serve() const {
    if (request.board) {
        require_a_voice(*this);
        const Game game = game_of(request.board->position, Fouls::lose);
        for (const proto::Sign& sign : request.board->signs) {
            if (!game.board().contains(sign.at)) return proto::to_error(Refusal::off_board, action::Move{sign.at});
        }
    }
    return realm.study->classrooms.show(caller.connection, request.board);
}

}  // namespace gomoku::server
