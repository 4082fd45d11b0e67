#include "ui/common/validity.h"

#include "ui/common/format.h"

#include <QHBoxLayout>

#include <array>

namespace mavtower {
namespace {

struct ValidityLook {
    const char* icon;
    ColorRole ink;
    ColorRole tint;
};

const ValidityLook& lookOf(Validity validity) {
    static constexpr std::array<ValidityLook, 4> kLooks{{
        {"info", ColorRole::MutedText, ColorRole::Surface},
        {"check", ColorRole::Good, ColorRole::GoodTint},
        {"warning", ColorRole::Warning, ColorRole::WarningTint},
        {"error", ColorRole::Critical, ColorRole::CriticalTint},
    }};
    return kLooks.at(std::size_t(validity));
}

} // namespace

CheckedLineEdit::CheckedLineEdit(QWidget* parent)
    : QLineEdit(parent), m_mark(addAction(QIcon(), TrailingPosition)) {
    m_mark->setVisible(false);
    connect(&theme(), &Theme::changed, this, &CheckedLineEdit::applyTint);
}

void CheckedLineEdit::setValidity(Validity validity, const QString& reason) {
    m_validity = validity;
    m_mark->setIcon(themeIcon(lookOf(validity).icon, lookOf(validity).ink));
    m_mark->setVisible(validity != Validity::Empty);
    m_mark->setToolTip(plainToolTip(reason));
    setToolTip(plainToolTip(reason));
    setAccessibleDescription(reason);
    applyTint();
}

void CheckedLineEdit::applyTint() {
    QPalette tinted;
    tinted.setColor(QPalette::Base, themeColor(lookOf(m_validity).tint));
    setPalette(tinted);
}

ValidityLabel::ValidityLabel(QWidget* parent)
    : QWidget(parent), m_icon(new IconLabel({}, 1.1)), m_text(new PlainLabel) {
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    m_icon->hide();
}

void ValidityLabel::setValidity(Validity validity, const QString& text) {
    m_validity = validity;
    m_icon->setIcon(themeIcon(lookOf(validity).icon, lookOf(validity).ink));
    m_icon->setVisible(validity != Validity::Empty);
    m_text->setInk(lookOf(validity).ink);
    m_text->setText(text);
}

} // namespace mavtower
