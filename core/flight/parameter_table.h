#pragma once

#include "core/base/last_time.h"
#include "core/flight/file_download.h"
#include "core/flight/parameter_file.h"

namespace mavtower {

/// The parameters of one component, from the lists, single values and files that pass.
class ParameterTable {
public:
    /// A component that claims more has no table.
    static constexpr std::size_t kMostParameters = 8192;

    /// Takes a verified frame that is on its way to the component.
    void noteRequest(FrameView frame, TimePoint now);
    /// Takes a verified frame of the component.
    void noteAnswer(FrameView frame, TimePoint now);

    /// As the component last said; 0 if it has not.
    [[nodiscard]] std::size_t count() const { return m_count; }
    /// Every parameter is known.
    [[nodiscard]] bool isComplete() const;
    /// Null if it has not been heard, or if a write to it has not been confirmed.
    [[nodiscard]] const Parameter* at(std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> indexOf(const QByteArray& name) const;
    /// What the component would give now. Empty unless it has given such a file before.
    [[nodiscard]] std::optional<ParameterFile> file(bool withDefaults) const;
    /// Rises whenever all values are forgotten.
    [[nodiscard]] std::uint32_t generation() const { return m_generation; }

    [[nodiscard]] bool isListComing(TimePoint now) const;
    /// Whether a download is running after which file() will have this.
    [[nodiscard]] bool isFileComing(bool withDefaults, TimePoint now) const;
    /// Empty until the running download has been opened.
    [[nodiscard]] std::optional<std::uint32_t> sizeOfComingFile() const;

private:
    struct Write {
        std::uint32_t wire;
        TimePoint time;
    };
    struct Download {
        FileDownload file;
        bool withDefaults;
        TimePoint opened;
        TimePoint lastStep;
        bool sawWrite = false;
        qsizetype triedSize = 0;
        std::map<QByteArray, Parameter> newer; ///< Values that came meanwhile.
    };

    void noteWrite(const Parameter& written, TimePoint now);
    void noteFileRequest(const FtpPacket& request, Address asker, TimePoint now);
    void noteValue(FrameView frame, TimePoint now);
    void noteFileAnswer(const FtpPacket& answer, Address target, TimePoint now);
    void takeFile(ParameterFile file, Download download);
    /// `asOf` is when the component is known to have had this value.
    void store(std::size_t index, Parameter parameter, TimePoint asOf);
    void confirm(const Parameter& parameter, TimePoint asOf);
    void setCount(std::size_t count);
    void forgetValues();
    void forgetAll();

    std::size_t m_count = 0;
    std::map<std::size_t, Parameter> m_byIndex;
    std::map<QByteArray, std::size_t> m_indexes; ///< By name in capitals, as is the next.
    std::map<QByteArray, Write> m_unconfirmed;
    std::optional<std::uint32_t> m_hash;
    std::uint32_t m_generation = 0;

    bool m_gaveFile = false;
    std::optional<bool> m_givesDefaults; ///< Empty until it has been asked for them.
    LastTime m_listStep;
    std::size_t m_listNext = 0;
    std::optional<Download> m_download;
    std::optional<std::uint8_t> m_uploadSession;
};

} // namespace mavtower
