#pragma once

#include <map>
#include <set>
#include <string>

namespace schedscope::redaction {

/// Gives each word a made-up one that sorts in the same place, as ties are broken by name.
class Pseudonyms {
public:
    /// Takes up the pseudonyms of a key file, and adds the new ones to it. Empty for none. Throws Error.
    explicit Pseudonyms(std::string keyFile);

    /// A word starts with a letter. Until `settle`, a new one stands for itself.
    std::string_view ofWord(std::string_view word);
    /// The same for a UUID, an address or an ID, which gets a serial number.
    std::string_view ofIdentifier(std::string_view identifier);
    bool hasWord(std::string_view word) const { return words_.contains(word); }

    /// Names all that is new. Throws Error.
    void settle();

private:
    using Table = std::map<std::string, std::string, std::less<>>;

    void readKey();
    void nameWords(std::string& key);

    std::string keyFile_;
    Table words_;
    Table identifiers_;
    std::set<std::string, std::less<>> newWords_;
    std::set<std::string, std::less<>> newIdentifiers_;
};

} // namespace schedscope::redaction
