#include "client/desktop/invite/address_picker.hpp"

#include <QHostAddress>
#include <QRegularExpression>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

AddressPicker::AddressPicker(Reach* reach, std::optional<QString> access_code)
    : reach_(reach), access_code_(std::move(access_code)), typed_(new QComboBox(this)), layout_(new QVBoxLayout(this)) {
    reach_->setParent(this);
    typed_->setObjectName("address");
    typed_->setEditable(true);
    typed_->setInsertPolicy(QComboBox::NoInsert);
    typed_->setAccessibleName(t("This computer's address"));
    typed_->hide();
    layout_->setContentsMargins(0, 0, 0, 0);
    connect(typed_, &QComboBox::editTextChanged, this, &AddressPicker::changed);
    connect(reach_, &Reach::became_known, this, &AddressPicker::ask);
    if (reach_->is_known()) ask();
}

AddressPicker::AddressPicker(const Session& session, Profile& profile)
    : AddressPicker(new Reach(session.server().value(), session, profile, nullptr),
                    session.archive().value().access_code) {}

std::optional<QString> AddressPicker::link_to(Invite invite) const {
    invite.access_code = access_code_;
    const auto base = address();
    return base ? std::optional(base->invite_link(invite)) : std::nullopt;
}

void AddressPicker::remember() {
    if (const auto outside = address()) reach_->remember(*outside);
}

void AddressPicker::remember_if_listed() {
    if (typed_->findText(typed_->currentText()) >= 0) remember();
}

void AddressPicker::ask() {
    const ServerAddress& announced = reach_->announced();
    if (!announced.is_this_computer()) {
        hide();
        emit changed();
        return;
    }
    if (reach_->is_loopback_only()) {
        typed_->addItem(announced.to_string());
    } else {
        for (const QString& host : addresses_of_this_computer()) typed_->addItem(announced.with_host(host).to_string());
    }
    const auto remembered = reach_->for_others();
    if (remembered) typed_->setEditText(remembered->to_string());

    QWidget* question = build_question();
    auto* change = make_button(t("Change the address"), "change_address", [question] { question->show(); }, "quiet");
    connect(change, &QPushButton::clicked, change, &QWidget::hide);
    layout_->addWidget(question);
    layout_->addWidget(change, 0, Qt::AlignRight);
    question->setVisible(!remembered);
    change->setVisible(remembered.has_value());
}

QWidget* AddressPicker::build_question() {
    QString problem =
        t("The address that you use for the server works on this computer only. Which one will other devices use?");
    QString advice =
        t("The list holds this computer's addresses, for friends on the same network. For a friend elsewhere, type the "
          "address that your router or tunnel gives you.");
    if (reach_->is_loopback_only()) {
        problem = t("This server listens on this computer only, so other devices cannot reach it.");
        advice = t("Start it without --host to let them in. If a tunnel or a proxy leads to it, type that address.");
    }
    auto* question = new QWidget;
    auto* lines = new QVBoxLayout(question);
    lines->setContentsMargins(0, 0, 0, 8);
    lines->addWidget(make_label(problem, reach_->is_loopback_only() ? "notice" : "", "address_question"));
    lines->addWidget(typed_);
    lines->addWidget(make_label(advice, "muted"));
    typed_->show();
    return question;
}

std::optional<ServerAddress> AddressPicker::address() const {
    const ServerAddress& announced = reach_->announced();
    if (!announced.is_this_computer()) return announced;
    const QString typed = typed_->currentText().normalized(QString::NormalizationForm_KC).trimmed();
    // QUrl would make an address of 192.168.1 too.
    static const QRegularExpression half_an_ip(R"(^(\w+://)?\d+(\.\d+){0,2}\.?(:\d*)?($|/))");
    const auto destination = parse_destination(typed);
    if (!destination || typed.contains(half_an_ip)) return std::nullopt;
    // A host alone leads to the same server, so it keeps that port and path.
    const bool is_host_alone = !QHostAddress(typed).isNull() || (!typed.contains(':') && !typed.contains('/'));
    return is_host_alone ? announced.with_host(destination->server.host()) : destination->server;
}

}  // namespace gomoku::desktop
