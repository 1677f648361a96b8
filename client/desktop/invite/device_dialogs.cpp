#include "client/desktop/invite/device_dialogs.hpp"

#include <QLineEdit>

#include "client/desktop/invite/address_picker.hpp"
#include "client/desktop/invite/qr_view.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"
#include "proto/codes.hpp"

namespace gomoku::desktop {

GiveCodeDialog::GiveCodeDialog(RemoteLink& link, Profile& profile, QWidget* parent)
    : QDialog(parent),
      address_(new AddressPicker(link.session(), profile)),
      qr_code_(new QrView(link)),
      advice_(make_label(t("Scan this with your phone, or enter the code there. That device then plays as you, so show "
                           "it to nobody else."),
                         "", "device_advice")),
      code_(make_label({}, "title", "device_code")),
      status_(make_label({}, "notice", "device_status")) {
    if (const auto& room = link.room()) invite_.room = QString::fromStdString(room->state.code);
    code_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* words = new QVBoxLayout;
    words->addWidget(advice_);
    words->addWidget(code_);
    words->addWidget(status_);
    words->addStretch();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addLayout(words, 1);
    columns->addWidget(qr_code_);

    QVBoxLayout* layout = set_up_dialog(this, t("Continue on another device"), 600);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(address_);
    layout->addLayout(columns);
    layout->addWidget(make_button(t("Close"), "cancel", [this] { reject(); }), 0, Qt::AlignRight);

    expiry_.setSingleShot(true);
    expiry_.setTimerType(Qt::PreciseTimer);  // A coarse one may be early, while the code still works.
    connect(&expiry_, &QTimer::timeout, this,
            [this] { end(t("The code has expired. Open this again for a new one.")); });
    // A restart of the server has ended the code, but a mere drop has not. A new one is right after either.
    const auto renew = [this, &link] {
        if (!has_ended_) link.share_player();
    };
    connect(&link, &RemoteLink::restored, this, renew);
    connect(&link, &RemoteLink::device_linked, this,
            [this] { end(t("Done: the other device now plays as you too.")); });
    connect(&link, &RemoteLink::device_code_came, this, &GiveCodeDialog::show_code);
    connect(&link, &Link::refused, this,
            [this](const proto::Error& error) { status_->setText(Wording::error(error)); });
    connect(address_, &AddressPicker::changed, this, &GiveCodeDialog::show_qr_code);
    connect(this, &QDialog::finished, address_, &AddressPicker::remember_if_listed);
    link.share_player();
}

void GiveCodeDialog::show_code(const proto::DeviceCode& code) {
    invite_.device_code = QString::fromStdString(code.code);
    code_->setText(QString(*invite_.device_code).insert(4, '-'));
    const auto minutes = std::chrono::round<std::chrono::minutes>(code.valid_for).count();
    status_->setText(t("It works once, within {minutes} minutes.", {{"minutes", minutes}}));
    expiry_.start(code.valid_for);
    show_qr_code();
}

void GiveCodeDialog::show_qr_code() {
    qr_code_->show_text(invite_.device_code ? address_->link_to(invite_).value_or("") : "");
}

void GiveCodeDialog::end(const QString& why) {
    has_ended_ = true;
    expiry_.stop();
    invite_.device_code.reset();
    status_->setText(why);
    for (QWidget* part : std::initializer_list<QWidget*>{address_, advice_, code_, qr_code_}) part->hide();
}

TakeCodeDialog::TakeCodeDialog(RemoteLink& link, const QString& code, QWidget* parent) : QDialog(parent) {
    auto* field = new QLineEdit(code);
    field->setObjectName("device_code");
    field->setAccessibleName(t("Code"));
    field->setPlaceholderText("XXXX-XXXX");
    QLabel* problem = make_label({}, "bad", "device_status");

    QVBoxLayout* layout = set_up_dialog(this, t("Continue from another device"), 420);
    layout->addWidget(
        make_label(t("On your other device, choose “Continue on another device”, and enter its code here.")));
    layout->addWidget(field);
    layout->addWidget(make_label(
        t("This window then is that player. If it has played here under the same name, those seats are left behind."),
        "muted"));
    layout->addWidget(problem);
    layout->addLayout(make_dialog_buttons(this, t("Continue"), [&link, field, problem] {
        const auto parsed = proto::parse_device_code(field->text().toStdString());
        problem->setText(parsed ? Wording::trouble(link) : t("The code has eight letters and digits."));
        if (parsed) link.become(*parsed);
    }));
    field->setFocus();

    connect(field, &QLineEdit::textEdited, problem, &QLabel::clear);
    connect(&link.session(), &Session::player_changed, this, &QDialog::accept);
    connect(&link.session(), &Session::device_code_refused, this,
            [problem](const proto::Error& error) { problem->setText(Wording::error(error)); });
}

}  // namespace gomoku::desktop
