#pragma once

#include <QString>
#include <concepts>
#include <string_view>

// Texts in the user's language, from a catalogue of client/texts/. Only for the thread of the windows.

namespace gomoku::record {
class Phrase;
}

namespace gomoku::desktop {

/// What fills the blank {name} in a text.
struct Filling {
    Filling(const char* blank, QString value) : name(blank), text(std::move(value)) {}
    Filling(const char* blank, std::integral auto value) : name(blank), text(QString::number(value)) {}
    Filling(const char* blank, double value) : name(blank), text(QString::number(value)) {}

    std::string_view name;
    QString text;
};

/// Takes texts from the catalogue of this language, such as "zh-CN". With none, as for "en", they stay English.
void use_catalogue(const QString& language);

/// `english` is a literal, so that a test can find it. In "Draw|result", the end only tells two meanings apart.
/// A label with a mnemonic, such as "&Save…", is looked up as "Save", and keeps its key in every language.
QString t(const char* english, std::initializer_list<Filling> fillings = {});

QString translated(const record::Phrase& phrase);

/// What a server has said in English. Empty if that cannot be said in the user's language.
QString translated_message(const QString& message);

}  // namespace gomoku::desktop
