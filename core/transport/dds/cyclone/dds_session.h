#pragma once

#include "core/config/links/link_config.h"
#include "core/transport/dds/cyclone/dds_mailbox.h"

namespace mavtower {

/// The body of a link's own thread: it joins the domain, retrying for ever, and publishes the
/// outbox until the mailbox is closed. Cyclone's threads fill the inbox meanwhile.
void runDdsSession(const DdsSettings& settings, const QString& linkName, DdsMailbox& mailbox);

} // namespace mavtower
