#include "ui/rules/tools/try_panel.h"

#include "core/runtime/cut_off/dry_run.h"
#include "ui/common/format.h"
#include "ui/common/status_text.h"

#include <QFormLayout>
#include <QProcess>

namespace mavtower {
namespace {

/// This many of the last steps are all listed. Of earlier ones, only the rules that match are.
constexpr std::ptrdiff_t kStepsListedInFull = 200;

std::vector<LineRow> rowsOf(const Explanation& explanation) {
    std::vector<LineRow> rows;
    const auto addRow = [&](int line, const QString& text, bool matched, bool decides) {
        const ColorRole ink = matched ? ColorRole::Text : ColorRole::MutedText;
        rows.push_back(
            {QString::number(rows.size()),
             line,
             {{.text = line > 0 ? QString::number(line) : "", .ink = ink, .bold = decides},
              {.text = text, .ink = ink, .toolTip = text, .bold = decides}}});
    };
    std::uint64_t skipped = 0;
    for (const Explanation::Step& step : explanation.steps) {
        const std::ptrdiff_t stepsLeft = &explanation.steps.back() - &step;
        if (!step.matched && stepsLeft > kStepsListedInFull) {
            ++skipped;
            continue;
        }
        if (skipped > 0) {
            addRow(0, "…\nno match in " + formatCount(std::exchange(skipped, 0), "rule"), false,
                   false);
        }
        const bool decides =
            step.matched && stepsLeft == 0 && step.line == explanation.verdict.line;
        const QString result = decides        ? "decides"
                               : step.matched ? "matches"
                                              : "does not match: " + step.reason;
        const QString indent(step.depth * 3, u' ');
        const QString chain = step.depth > 0 ? "in chain " + step.chain + ", " : "";
        addRow(step.line, indent + step.rule + u'\n' + indent + chain + result, step.matched,
               decides);
    }
    return rows;
}

} // namespace

TryPanel::TryPanel(const Session& session, const Draft& draft)
    : m_session(session),
      m_draft(draft),
      m_steps(new LineTable("Rules visited", {{"Line", true, "0000"}, {"Rule"}}, {1})) {
    m_fields->setAccessibleName("Tried fields");
    m_fields->setPlaceholderText("command=MAV_CMD_NAV_LAND param1=1");
    m_message->offerMessages(draft);
    m_in->offerLinks(draft, {"vehicles"});
    m_out->offerLinks(draft, {"vehicles"});
    m_from->offerAddresses(session);
    m_to->offerAddresses(session);
    guessEnds();
    auto* form = new QFormLayout;
    form->addRow("Message", m_message);
    form->addRow("From", sideBySide({m_in, m_from}));
    form->addRow("To", sideBySide({m_out, m_to}));
    form->addRow("Fields", m_fields);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(m_verdict);
    column->addWidget(m_steps, 1);
    setFocusProxy(m_message);

    connect(m_message, &QComboBox::currentTextChanged, this, &TryPanel::guessEnds);
    for (const ChoiceBox* box : {m_message, m_from, m_in, m_to, m_out}) {
        connect(box, &QComboBox::currentTextChanged, this, &TryPanel::refresh);
    }
    connect(m_fields, &QLineEdit::textChanged, this, &TryPanel::refresh);
    connect(m_steps, &LineTable::lineChosen, this, &TryPanel::lineChosen);
    connect(&draft, &Draft::checked, this, &TryPanel::refresh);
}

void TryPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TryPanel::guessEnds() {
    if (m_guessedEnds != std::pair(m_from->text(), m_to->text())) {
        return;
    }
    const auto anyOf = [this](Role role, Address usual) {
        const std::vector<ComponentStatus>& all = m_session.snapshot().components;
        const auto found =
            std::ranges::find(all, role, [](const auto& one) { return roleOf(&one); });
        return (found != all.end() ? found->address : usual).toString();
    };
    m_guessedEnds = {anyOf(Role::Station, {255, 190}), anyOf(Role::Vehicle, {1, 1})};
    const MessageDef* message = m_draft.dialect().message(m_message->text().toUpper());
    if (message != nullptr && message->targetSystemOffset < 0) {
        std::swap(m_guessedEnds.first, m_guessedEnds.second);
    }
    m_from->setEditText(m_guessedEnds.first);
    m_to->setEditText(m_guessedEnds.second);
}

FrameFilter::End TryPanel::endAt(const ChoiceBox& link, Address address) const {
    const QString name = link.text();
    if (name == u"vehicles") {
        return {{}, true};
    }
    FrameFilter::End end{name};
    for (const ConnectionStatus& connection : m_session.snapshot().connections) {
        if (reaches(connection, address) && (name.isEmpty() || connection.link == name)) {
            return {connection.link, connection.vehicles};
        }
        end.vehicles |= connection.link == name && connection.vehicles;
    }
    return end;
}

Result<Explanation> TryPanel::run() const {
    const std::shared_ptr<const Config>& config = m_draft.check().config;
    if (!config) {
        return failure("The draft has errors.");
    }
    if (!hasRules(*config)) {
        return failure("Its dialects cannot be read from here.");
    }
    const std::optional<Address> from = Address::parse(m_from->text());
    const std::optional<Address> to = Address::parse(m_to->text());
    if (!from || !to) {
        return failure("An address is SYSTEM.COMPONENT, such as 1.1.");
    }
    for (const ChoiceBox* link : {m_in, m_out}) {
        if (!link->text().isEmpty() && !link->holdsChoice()) {
            return failure(QString("No link is named %1.").arg(link->text()));
        }
    }
    const QStringList fields = QProcess::splitCommand(m_fields->text());
    return composeFrame(*config->dialect, m_message->text(), *from, *to, fields)
        .map([&](const Frame& frame) {
            const FrameFilter::End in = endAt(*m_in, *from);
            const FrameFilter::End out = endAt(*m_out, *to);
            Explanation explanation = explain(*config, frame, *to, in, out);
            if (!in.link.isEmpty() && !out.link.isEmpty()) {
                explanation.summary += QString(", from %1 to %2").arg(in.link, out.link);
            }
            return explanation;
        });
}

void TryPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Result<Explanation> explanation = run();
    m_steps->setRows(explanation ? rowsOf(*explanation) : std::vector<LineRow>());
    m_steps->scrollToBottom();
    if (m_message->text().isEmpty()) {
        m_verdict->setValidity(Validity::Empty, "Choose a message to see its path through the "
                                                "draft's rules. Nothing is sent.");
    } else if (!explanation) {
        m_verdict->setValidity(Validity::Warning, explanation.error());
    } else {
        const bool passes = explanation->verdict.accepted && !explanation->accessDenied;
        m_verdict->setValidity(passes ? Validity::Valid : Validity::Invalid,
                               (passes ? "Passes: " : "Blocked: ") + explanation->summary);
    }
}

} // namespace mavtower
