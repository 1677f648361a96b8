#include "client/desktop/start/new_game_dialog.hpp"

#include <QFormLayout>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/wording.hpp"
#include "proto/text.hpp"

namespace gomoku::desktop {
namespace {

template <typename Value>
void add_choice(QComboBox* box, const QString& text, Value value) {
    box->addItem(text, static_cast<int>(value));
}

template <typename Value>
Value chosen(const QComboBox* box) {
    return static_cast<Value>(box->currentData().toInt());
}

}  // namespace

NewGameDialog::NewGameDialog(Place place, QWidget* parent)
    : QDialog(parent),
      rule_(new QComboBox),
      size_(new QComboBox),
      color_(new QComboBox),
      undo_(new QCheckBox(tr("Allow undo, with consent"))),
      public_(new QCheckBox(tr("Show in the list of public rooms"))),
      password_(new QLineEdit) {
    const bool on_server = place == Place::server;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(on_server ? tr("Create a room") : tr("Play at one computer"));
    setMinimumWidth(420);

    add_choice(rule_, tr("Freestyle: five or more win"), Rule::freestyle);
    add_choice(rule_, tr("Standard: exactly five win"), Rule::standard);
    for (int size = min_board_size; size <= max_board_size; ++size) add_choice(size_, QString("%1×%1").arg(size), size);
    size_->setCurrentIndex(size_->findData(default_board_size));
    add_choice(color_, tr("Black, who moves first"), proto::ColorChoice::black);
    add_choice(color_, Wording::color(Color::white), proto::ColorChoice::white);
    add_choice(color_, tr("Random"), proto::ColorChoice::random);
    undo_->setChecked(true);
    public_->setChecked(true);
    password_->setObjectName("password");
    password_->setPlaceholderText(tr("None"));
    password_->setMaxLength(proto::max_password_length);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 20, 20, 20);
    form->setSpacing(12);
    form->addRow(tr("Rule"), rule_);
    form->addRow(tr("Board size"), size_);
    const int first_server_row = form->rowCount();
    form->addRow(tr("My colour"), color_);
    form->addRow(tr("Password"), password_);
    form->addRow(QString(), undo_);
    form->addRow(QString(), public_);
    for (int row = first_server_row; row < form->rowCount(); ++row) form->setRowVisible(row, on_server);
    form->addRow(make_dialog_buttons(this, on_server ? tr("Create") : tr("Start")));
}

proto::request::Create NewGameDialog::choice() const {
    proto::request::Create create{.color = chosen<proto::ColorChoice>(color_)};
    create.settings.rule = chosen<Rule>(rule_);
    create.settings.size = chosen<int>(size_);
    create.settings.undo = undo_->isChecked();
    create.settings.is_public = public_->isChecked();
    if (!password_->text().isEmpty()) create.password = password_->text().toStdString();
    return create;
}

}  // namespace gomoku::desktop
