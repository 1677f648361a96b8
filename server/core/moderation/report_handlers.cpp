#include "server/core/moderation/report_handlers.hpp"

namespace gomoku::server {
namespace {

/// What the reporter has before them.
struct Scene {
    std::vector<proto::ChatLine> lines;
    proto::Seats seats;
};

/// A guest may have taken another name since, so the one in the room counts.
proto::FiledReport with_evidence(proto::FiledReport report, const Player& subject, const Scene& scene) {
    report.subject = person_of(subject);
    for (const proto::ChatLine& line : scene.lines) {
        const bool is_by_subject = line.sender_id == report.subject.id;
        if (is_by_subject || line.sender_id == report.reporter.id) report.lines.push_back({is_by_subject, line.text});
        if (is_by_subject) report.subject.name = line.sender_name;
    }
    for (const Seat seat : both_seats) {
        if (scene.seats[seat] && scene.seats[seat]->id == report.subject.id)
            report.subject.name = scene.seats[seat]->name;
    }
    return report;
}

}  // namespace

/// The lines come from the server's own memory of the room, so nobody can make them up.
Errand Handler<request::Report>::errand() const {
    proto::FiledReport report{.time = today(), .reporter = person_of(player()), .cause = request.cause};
    report.text = request.text.value_or("");
    Scene scene;
    if (followed != nullptr) {
        report.room = room().code();
        report.game = room().state().game;
        scene = {room().broadcast().chat_lines_for(me()), room().state().seats};
    }
    return transaction([report, scene, who = request.player](Ledger& ledger) {
        const Player subject = ledger.player(who);
        if (subject.id == ledger.actor().id) throw wrong_action("you cannot report yourself", "myself");
        const auto earlier = ledger.store().moderation().reports_by(ledger.actor().id);
        if (std::cmp_greater_equal(std::ranges::count(earlier, false, &proto::FiledReport::is_closed),
                                   most_open_reports))
            throw too_many(most_open_reports, "reports");
        ledger.store().moderation().file(with_evidence(report, subject, scene));
    });
}

void Handler<request::ListReports>::run(const request::ListReports& request, Ledger& ledger) {
    ledger.result.message = ledger.store().moderation().list_reports(request.are_closed, request.cursor);
}

void Handler<request::CloseReport>::run(const request::CloseReport& request, Ledger& ledger) {
    const auto subject = ledger.store().moderation().close_report(request.report);
    if (!subject) throw Refused(proto::ErrorCode::no_such_report, "no open report has that id");
    if (subject->id == to_string(ledger.actor().id) && !is_admin(ledger.actor())) throw Refused(not_permitted());
    ledger.log({.act = proto::Act::close_report,
                .target = subject->id,
                .target_name = subject->name,
                .detail = std::to_string(request.report),
                .reason = request.reason.value_or("")});
}

}  // namespace gomoku::server
