#pragma once

#include "core/base/result.h"
#include "core/config/links/link_config.h"
#include "core/transport/serial/port_status.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace mavtower {

/// The rows of the link dialog that say how the bytes travel.
class TransportForm : public QObject {
    Q_OBJECT

public:
    /// Adds its rows to `form`, which owns it.
    explicit TransportForm(QFormLayout& form);

    /// Lists the ports, and leaves what was typed alone.
    void setPorts(const std::vector<PortStatus>& ports);
    void load(const LinkSettings& settings);
    /// Options that have no row keep what was loaded. It fails while a field is unfinished.
    [[nodiscard]] Result<LinkSettings> settings() const;

Q_SIGNALS:
    void edited();

private:
    enum Type : std::uint8_t { Serial, Usb, UdpListen, UdpSend, TcpListen, TcpDial, Dds };

    void showRows();
    void loadSocket(Type type, const std::optional<HostPort>& remote, const HostPort& local);
    [[nodiscard]] Result<LinkSettings> serialSettings() const;
    template <typename Socket>
    [[nodiscard]] Result<LinkSettings> socketSettings(bool listens) const;
    template <typename Settings>
    [[nodiscard]] Settings loadedOrDefault() const;

    QFormLayout& m_form;
    LinkSettings m_loaded;
    QStringList m_portTitles;
    QComboBox* m_type;
    QComboBox* m_device;
    QComboBox* m_baudRate;
    QCheckBox* m_flowControl;
    QComboBox* m_listenOn;
    QLineEdit* m_host;
    QSpinBox* m_port;
    QSpinBox* m_domain;
    QLineEdit* m_publish;
    QLineEdit* m_subscribe;
};

} // namespace mavtower
