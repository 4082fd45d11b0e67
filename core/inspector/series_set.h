#pragma once

#include "core/inspector/frame_scan.h"
#include "core/inspector/series.h"
#include "core/inspector/series_key.h"

namespace mavtower {

/// The series that are plotted. Each reaches as far back as the frames held, or over one part of
/// a log.
class SeriesSet : public FrameScan {
    Q_OBJECT

public:
    struct Curve {
        SeriesReader reader;
        Series series;
        Row next = 0; ///< Earlier rows have been looked at.
    };

    explicit SeriesSet(Traffic& traffic);

    [[nodiscard]] const std::vector<Curve>& curves() const { return m_curves; }
    [[nodiscard]] bool contains(const SeriesKey& key) const;
    void add(const SeriesKey& key);
    void remove(const SeriesKey& key);
    void removeAll();

Q_SIGNALS:
    void curvesChanged();

private:
    void clear() override;
    void visit(const FrameRecord& record) override;
    void settle() override;
    [[nodiscard]] bool needsFrames() const override { return !m_curves.empty(); }

    const Traffic& m_shown;
    std::vector<Curve> m_curves;
};

} // namespace mavtower
