// Makes up USB serial devices with umockdev. It is a program of its own because it must run with
// umockdev's library preloaded. It prints its folder, and then answers each line of its input:
//
//     SOCKET INTERFACE TTY VENDOR PRODUCT MAKER MODEL SERIAL     plugs a port in
//     SOCKET INTERFACE TTY                                       pulls it
#include <umockdev.h>

#include <iostream>
#include <sstream>
#include <string>

namespace {

struct Port {
    std::string socket, number, tty, vendor, product, maker, model, serial;

    [[nodiscard]] std::string boardPath() const { return "/sys/devices/" + socket; }
    [[nodiscard]] std::string interfaceName() const { return socket + ":1." + number; }
    [[nodiscard]] std::string interfacePath() const { return boardPath() + '/' + interfaceName(); }
};

void plug(UMockdevTestbed* bed, const Port& port) {
    if (port.number == "0") {
        g_free(umockdev_testbed_add_device(bed, "usb", port.socket.c_str(), nullptr, nullptr,
                                           "DEVTYPE", "usb_device", nullptr));
    }
    g_free(umockdev_testbed_add_device(
        bed, "usb", port.interfaceName().c_str(), port.boardPath().c_str(), "bInterfaceNumber",
        port.number.c_str(), nullptr, "DEVTYPE", "usb_interface", nullptr));
    // Qt lists a tty only if its parent has a driver.
    umockdev_testbed_set_attribute_link(bed, port.interfacePath().c_str(), "driver",
                                        "../../../bus/usb/drivers/usb_serial");
    g_free(umockdev_testbed_add_device(
        bed, "tty", port.tty.c_str(), port.interfacePath().c_str(), nullptr, "DEVNAME",
        ("/dev/" + port.tty).c_str(), "ID_VENDOR_ID", port.vendor.c_str(), "ID_MODEL_ID",
        port.product.c_str(), "ID_VENDOR", port.maker.c_str(), "ID_MODEL", port.model.c_str(),
        "ID_SERIAL_SHORT", port.serial.c_str(), nullptr));
}

void pull(UMockdevTestbed* bed, const Port& port) {
    const std::string tty = port.interfacePath() + '/' + port.tty;
    umockdev_testbed_uevent(bed, tty.c_str(), "remove");
    umockdev_testbed_remove_device(bed, tty.c_str());
    umockdev_testbed_remove_device(bed, port.interfacePath().c_str());
    if (port.number == "0") {
        umockdev_testbed_remove_device(bed, port.boardPath().c_str());
    }
}

} // namespace

int main() {
    UMockdevTestbed* bed = umockdev_testbed_new();
    std::cout << g_getenv("UMOCKDEV_DIR") << '\n';
    for (std::string line; std::getline(std::cin, line);) {
        Port port;
        std::istringstream(line) >> port.socket >> port.number >> port.tty >> port.vendor >>
            port.product >> port.maker >> port.model >> port.serial;
        (port.vendor.empty() ? pull : plug)(bed, port);
        std::cout << "done\n";
    }
    g_object_unref(bed);
}
