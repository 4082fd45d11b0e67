#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <set>

namespace mavtower {

/// One bit for each rule of a block.
struct RuleBits {
    static constexpr int kWordBits = 64;
    static constexpr int kWords = 16;
    static constexpr int kSize = kWords * kWordBits;

    std::uint32_t usedWords = 0; ///< A bit for each word that is not zero.
    std::array<std::uint64_t, kWords> words{};

    [[nodiscard]] bool has(int rule) const { return (words[rule / kWordBits] & bit(rule)) != 0; }
    void add(int rule) {
        words[rule / kWordBits] |= bit(rule);
        usedWords |= 1U << (rule / kWordBits);
    }
    void remove(int rule) {
        words[rule / kWordBits] &= ~bit(rule);
        if (words[rule / kWordBits] == 0) {
            usedWords &= ~(1U << (rule / kWordBits));
        }
    }
    void add(const RuleBits& other) {
        for (int word = 0; word < kWords; ++word) {
            words[word] |= other.words[word];
        }
        usedWords |= other.usedWords;
    }
    void remove(const RuleBits& other) {
        for (int word = 0; word < kWords; ++word) {
            words[word] &= ~other.words[word];
        }
        findUsedWords();
    }
    /// May leave empty words marked as used, until findUsedWords().
    void keepOnly(const RuleBits& other) {
        for (int word = 0; word < kWords; ++word) {
            words[word] &= other.words[word];
        }
    }
    void findUsedWords() {
        std::uint32_t used = 0;
        for (int word = 0; word < kWords; ++word) {
            used |= std::uint32_t(words[word] != 0) << word;
        }
        usedWords = used;
    }
    [[nodiscard]] bool intersects(const RuleBits& other) const {
        RuleBits shared = *this;
        shared.keepOnly(other);
        return shared.words != RuleBits().words;
    }

    friend auto operator<=>(const RuleBits&, const RuleBits&) = default;

private:
    static std::uint64_t bit(int rule) { return std::uint64_t(1) << (rule % kWordBits); }
};

/// Keeps one copy of equal sets, so that the few that differ stay in the processor's cache.
class RuleBitsPool {
public:
    /// Valid as long as the pool.
    [[nodiscard]] const RuleBits* keep(const RuleBits& bits) { return &*m_sets.insert(bits).first; }

private:
    std::set<RuleBits> m_sets;
};

} // namespace mavtower
