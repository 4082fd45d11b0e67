#include "ui/links/transport_form.h"

namespace mavtower {
namespace {

QComboBox* editableCombo() {
    auto* combo = new QComboBox;
    combo->setEditable(true);
    combo->setInsertPolicy(QComboBox::NoInsert);
    combo->setCompleter(nullptr);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return combo;
}

/// The value behind the chosen title, or else what was typed.
QString valueOf(const QComboBox& combo) {
    const int index = combo.findText(combo.currentText());
    return index >= 0 ? combo.itemData(index).toString() : combo.currentText().trimmed();
}

void setValue(QComboBox& combo, const QString& value) {
    combo.setCurrentIndex(combo.findData(value));
    if (combo.currentIndex() < 0) {
        combo.setEditText(value);
    }
    combo.lineEdit()->setCursorPosition(0);
}

QString baudText(std::optional<int> baudRate) {
    return baudRate ? QString::number(*baudRate) : "auto";
}

} // namespace

TransportForm::TransportForm(QFormLayout& form)
    : QObject(&form),
      m_form(form),
      m_type(new QComboBox),
      m_device(editableCombo()),
      m_baudRate(editableCombo()),
      m_flowControl(new QCheckBox("Hardware &flow control")),
      m_listenOn(editableCombo()),
      m_host(new QLineEdit),
      m_port(new QSpinBox),
      m_domain(new QSpinBox),
      m_publish(new QLineEdit(DdsSettings().publish)),
      m_subscribe(new QLineEdit(DdsSettings().subscribe)) {
    m_type->addItems({"Serial port", "Every USB radio and autopilot", "UDP: listen", "UDP: send to",
                      "TCP: listen", "TCP: connect to", "DDS"});
    m_device->lineEdit()->setPlaceholderText("No port is present. Type its path.");
    for (const char* rate : {"auto", "57600", "115200", "230400", "460800", "921600", "1500000"}) {
        m_baudRate->addItem(rate, rate);
    }
    m_listenOn->addItem("This computer only", "127.0.0.1");
    m_listenOn->addItem("Every network", "0.0.0.0");
    m_host->setPlaceholderText("Name or IP address");
    m_port->setRange(1, 65535);
    m_port->setValue(14560);
    m_domain->setRange(0, 232);

    form.addRow("&Type", m_type);
    form.addRow("&Device", m_device);
    form.addRow("&Baud rate", m_baudRate);
    form.addRow(QString(), m_flowControl);
    form.addRow("&Listen on", m_listenOn);
    form.addRow("&Host", m_host);
    form.addRow("&Port", m_port);
    form.addRow("D&omain", m_domain);
    form.addRow("P&ublish", m_publish);
    form.addRow("Subs&cribe", m_subscribe);

    connect(m_type, &QComboBox::currentIndexChanged, this, &TransportForm::showRows);
    for (QComboBox* combo : {m_type, m_device, m_baudRate, m_listenOn}) {
        connect(combo, &QComboBox::currentTextChanged, this, &TransportForm::edited);
    }
    for (QLineEdit* line : {m_host, m_publish, m_subscribe}) {
        connect(line, &QLineEdit::textChanged, this, &TransportForm::edited);
    }
    for (QSpinBox* number : {m_port, m_domain}) {
        connect(number, &QSpinBox::valueChanged, this, &TransportForm::edited);
    }
    connect(m_flowControl, &QCheckBox::toggled, this, &TransportForm::edited);
    showRows();
}

void TransportForm::showRows() {
    const auto showFor = [this](std::initializer_list<Type> types, const QWidgetList& fields) {
        for (QWidget* field : fields) {
            m_form.setRowVisible(field, std::ranges::count(types, m_type->currentIndex()) > 0);
        }
    };
    showFor({Serial}, {m_device, m_flowControl});
    showFor({Serial, Usb}, {m_baudRate});
    showFor({UdpListen, TcpListen}, {m_listenOn});
    showFor({UdpSend, TcpDial}, {m_host});
    showFor({UdpListen, TcpListen, UdpSend, TcpDial}, {m_port});
    showFor({Dds}, {m_domain, m_publish, m_subscribe});
}

void TransportForm::setPorts(const std::vector<PortStatus>& ports) {
    QStringList titles;
    for (const PortStatus& port : ports) {
        const QString user = port.link.isEmpty() ? QString() : " (on link " + port.link + ')';
        titles.append((port.device + "  " + port.description).trimmed() + user);
    }
    if (std::exchange(m_portTitles, titles) == titles) {
        return;
    }
    const QString chosen = valueOf(*m_device);
    m_device->clear();
    for (int index = 0; const PortStatus& port : ports) {
        m_device->addItem(titles[index++],
                          port.stablePath.isEmpty() ? port.device : port.stablePath);
    }
    m_device->lineEdit()->setPlaceholderText(ports.empty() ? "No port is present. Type its path."
                                                           : "Choose a port, or type its path");
    setValue(*m_device, chosen);
}

void TransportForm::load(const LinkSettings& settings) {
    m_loaded = settings;
    if (const auto* serial = std::get_if<SerialSettings>(&settings)) {
        m_type->setCurrentIndex(Serial);
        setValue(*m_device, serial->device);
        setValue(*m_baudRate, baudText(serial->baudRate));
        m_flowControl->setChecked(serial->flowControl);
    } else if (const auto* usb = std::get_if<UsbSettings>(&settings)) {
        m_type->setCurrentIndex(Usb);
        setValue(*m_baudRate, baudText(usb->baudRate));
    } else if (const auto* udp = std::get_if<UdpSettings>(&settings)) {
        loadSocket(udp->remote ? UdpSend : UdpListen, udp->remote, udp->local);
    } else if (const auto* tcp = std::get_if<TcpSettings>(&settings)) {
        loadSocket(tcp->remote ? TcpDial : TcpListen, tcp->remote, tcp->local);
    } else if (const auto* dds = std::get_if<DdsSettings>(&settings)) {
        m_type->setCurrentIndex(Dds);
        m_domain->setValue(dds->domain);
        m_publish->setText(dds->publish);
        m_subscribe->setText(dds->subscribe);
    }
}

void TransportForm::loadSocket(Type type, const std::optional<HostPort>& remote,
                               const HostPort& local) {
    m_type->setCurrentIndex(type);
    m_port->setValue(remote.value_or(local).port);
    m_host->setText(remote ? remote->host : QString());
    const QString listenOn = local.host.isEmpty() ? "0.0.0.0" : local.host;
    setValue(*m_listenOn, remote ? "127.0.0.1" : listenOn);
}

template <typename Settings>
Settings TransportForm::loadedOrDefault() const {
    const auto* loaded = std::get_if<Settings>(&m_loaded);
    return loaded ? *loaded : Settings();
}

Result<LinkSettings> TransportForm::serialSettings() const {
    std::optional<int> baudRate;
    if (const QString baud = valueOf(*m_baudRate); baud != "auto") {
        baudRate = baud.toInt();
        if (*baudRate <= 0) {
            return failure("The baud rate is a number, or auto.");
        }
    }
    if (m_type->currentIndex() == Usb) {
        auto usb = loadedOrDefault<UsbSettings>();
        usb.baudRate = baudRate;
        return usb;
    }
    if (valueOf(*m_device).isEmpty()) {
        return failure("Choose a device.");
    }
    return SerialSettings{valueOf(*m_device), baudRate, m_flowControl->isChecked()};
}

template <typename Socket>
Result<LinkSettings> TransportForm::socketSettings(bool listens) const {
    auto socket = loadedOrDefault<Socket>();
    HostPort end{listens ? valueOf(*m_listenOn) : m_host->text().trimmed(),
                 std::uint16_t(m_port->value())};
    if (end.host.startsWith('[') && end.host.endsWith(']')) {
        end.host = end.host.sliced(1, end.host.size() - 2);
    }
    if (end.host.isEmpty()) {
        return failure(listens ? "Choose where to listen."
                               : "Enter the host's name or IP address.");
    }
    if (end.host.count(':') == 1) {
        return failure("The port has a field of its own.");
    }
    if (listens) {
        // A block without an address listens on IPv6 too, so it stays without one.
        const bool everywhere = end.host == "0.0.0.0" && socket.local.host.isEmpty();
        socket.local = {everywhere ? QString() : end.host, end.port};
        socket.remote.reset();
        return socket;
    }
    if (!socket.remote) {
        socket.local = std::is_same_v<Socket, UdpSettings> ? HostPort() : Socket().local;
    }
    socket.remote = end;
    return socket;
}

Result<LinkSettings> TransportForm::settings() const {
    switch (const int type = m_type->currentIndex()) {
    case UdpListen:
    case UdpSend:
        return socketSettings<UdpSettings>(type == UdpListen);
    case TcpListen:
    case TcpDial:
        return socketSettings<TcpSettings>(type == TcpListen);
    case Dds:
        return DdsSettings{m_domain->value(), m_publish->text().trimmed(),
                           m_subscribe->text().trimmed()};
    default:
        return serialSettings();
    }
}

} // namespace mavtower
