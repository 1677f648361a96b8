#include "client/desktop/sound/speaker.hpp"

#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTimer>

namespace gomoku::desktop {

void play(Sound sound) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) return;
    QAudioFormat format;
    format.setSampleRate(samples_per_second);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    // Silence follows, since a sound server holds back less than a buffer's worth.
    std::vector<std::int16_t> samples = synthesise(sound);
    samples.resize(samples.size() + samples_per_second / 2);

    auto* sink = new QAudioSink(device, format, QCoreApplication::instance());
    auto* buffer = new QBuffer(sink);
    buffer->setData(
        QByteArrayView(reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2).toByteArray());
    buffer->open(QIODevice::ReadOnly);
    sink->start(buffer);
    QTimer::singleShot(std::chrono::seconds(3), sink, &QObject::deleteLater);
}

}  // namespace gomoku::desktop
