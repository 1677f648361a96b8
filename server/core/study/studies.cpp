#include "server/core/study/studies.hpp"

#include "server/core/study/classrooms.hpp"

namespace gomoku::server {

Study visible_study(const std::string& id, const Ledger& ledger) {
    const Player& reader = ledger.actor();
    if (auto study = ledger.store().studies().find(id)) {
        const Player owner = ledger.player(study->owner);
        const bool is_withheld = owner.ban_at(ledger.today()) && !is_staff(reader);
        if (!is_withheld && may_see(&reader, owner) && (!circle_of(reader) || belongs_to(owner, circle_of(reader))))
            return std::move(*study);
    }
    throw Refused(proto::ErrorCode::no_such_study, "there is no such study");
}

Study own_study(const std::string& id, const Ledger& ledger) {
    Study study = visible_study(id, ledger);
    if (study.owner != ledger.actor().id) throw Refused(not_permitted());
    return study;
}

proto::StudyHeading heading_of(const Study& study, Store& store) {
    const auto owner = store.find_player(study.owner);
    if (!owner) throw StoreError("a study's owner is missing");
    const auto class_id =
        study.school_class ? std::optional(static_cast<std::int64_t>(*study.school_class)) : std::nullopt;
    return {study.id, study.name, person_of(owner->player), class_id, study.revision, study.changed};
}

proto::StudyOpened describe_study(const Study& study, PlayerId reader, Store& store) {
    StudyStore& studies = store.studies();
    proto::StudyOpened opened{heading_of(study, store)};
    opened.content = studies.content_of(study.id);
    opened.tasks = reader == study.owner ? studies.tasks_of(study.id) : without_solutions(studies.tasks_of(study.id));
    opened.results = studies.results_of(study.id, reader);
    return opened;
}

}  // namespace gomoku::server
