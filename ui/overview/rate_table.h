#pragma once

#include "ui/overview/rows/connection_row.h"

#include <QTreeView>

namespace mavtower {

/// Who has asked for which rate, and what arrives.
class RateTable : public QTreeView {
public:
    RateTable();

    /// The requests that the row's stations have made, and all that are made of its vehicles.
    void showRow(const ConnectionRow& row, const Snapshot& snapshot);

private:
    class Model;

    Model* m_model;
};

} // namespace mavtower
