#include "client/desktop/people/report_dialog.hpp"

#include "client/desktop/look/choices.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/nameplates.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

ReportDialog::ReportDialog(Session& session, const proto::Person& person, QWidget* parent)
    : QDialog(parent),
      session_(session),
      player_(person.id),
      cause_(new QComboBox),
      text_(new QLineEdit),
      status_(make_problem_label(text_, "report_status")) {
    cause_->setObjectName("report_cause");
    cause_->setAccessibleName(t("What is wrong?"));
    add_choice(cause_, t("Rude in the chat"), proto::ReportCause::chat);
    add_choice(cause_, t("An offensive or false name"), proto::ReportCause::name);
    add_choice(cause_, t("Cheating"), proto::ReportCause::cheating);
    add_choice(cause_, t("Something else"), proto::ReportCause::other);
    text_->setObjectName("report_text");
    text_->setAccessibleName(t("Details, if you like"));
    text_->setPlaceholderText(text_->accessibleName());
    text_->setMaxLength(proto::max_chat_length);
    auto* heading = new NameLabel("headline", "reported");
    heading->show_sentence(t("Report {name}", {{"name", NameLabel::blank(0)}}), {plate_of(person)});

    QVBoxLayout* layout = set_up_dialog(this, t("Report a player"), 420);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(heading);
    layout->addWidget(make_label(cause_->accessibleName(), "muted"));
    layout->addWidget(cause_);
    layout->addWidget(text_);
    layout->addWidget(make_label(t("The game, and what you two have written in this room, are attached."), "muted"));
    layout->addWidget(status_);
    layout->addLayout(make_dialog_buttons(this, t("Report|verb"), [this] { send(); }));
    cause_->setFocus();

    connect(&session, &Session::went_offline, this, [this] {
        if (is_unanswered_) take_reply(proto::Error{proto::ErrorCode::hello_first});
    });
}

void ReportDialog::send() {
    if (is_unanswered_) return;
    if (!session_.is_connected()) {
        take_reply(proto::Error{proto::ErrorCode::hello_first});
        return;
    }
    proto::request::Report report{player_, chosen<proto::ReportCause>(cause_)};
    if (const QString text = text_->text().simplified(); !text.isEmpty()) report.text = text.toStdString();
    is_unanswered_ = true;
    session_.ask(report, [dialog = QPointer(this)](const std::optional<proto::Error>& error) {
        if (dialog) dialog->take_reply(error);
    });
}

void ReportDialog::take_reply(const std::optional<proto::Error>& error) {
    is_unanswered_ = false;
    set_role(status_, error ? "bad" : "good");
    show_unless_empty(status_, error ? Wording::error(*error)
                                     : t("The moderators have your report. The player is not told who made it."));
    if (error) return;
    cause_->setEnabled(false);
    text_->setEnabled(false);
    findChild<QPushButton*>("accept")->setEnabled(false);
    findChild<QPushButton*>("cancel")->setText(t("Close"));
}

}  // namespace gomoku::desktop
