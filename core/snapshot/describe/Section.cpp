#include "snapshot/describe/Section.h"

#include "model/Strings.h"

#include <algorithm>

namespace schedscope::describe {

std::string_view Line::key() const {
    const std::size_t end = text.find(": ");
    if (end != std::string::npos) {
        return std::string_view(text).substr(0, end);
    }
    return std::string_view(text).substr(0, text.ends_with(':') ? text.size() - 1 : 0);
}

std::string_view Line::value() const {
    const std::size_t keySize = key().size();
    return keySize == 0 ? "" : trimmed(std::string_view(text).substr(keySize + 1));
}

std::vector<std::string_view> Line::words() const {
    return split(text, ' ');
}

SyntaxError Line::isNot(const Text& what) const {
    return {number, Text::tr("cannot read `%1` as %2", text, what)};
}

std::string_view Section::value() const {
    const std::string_view written = head_ == nullptr ? "" : head_->value();
    return written.starts_with('<') && written.ends_with('>') ? "" : written;
}

std::vector<Section> Section::fields() const {
    std::vector<Section> found;
    for (std::size_t at = 0; at < body_.size(); ++at) {
        const Line& line = body_[at];
        const bool isDeeper = !found.empty() && line.indent > found.back().head_->indent;
        const bool isStray = head_ == nullptr && (line.text.front() < 'A' || line.text.front() > 'Z');
        if (!isDeeper && !isStray && encloses(line) && !line.key().empty()) {
            found.push_back({line, body_.subspan(at + 1, 0)});
        } else if (!found.empty()) {
            std::span<const Line>& body = found.back().body_;
            body = {body.data(), body.size() + 1};
        }
    }
    return found;
}

Section Section::operator[](std::string_view key) const {
    const std::vector<Section> all = fields();
    const auto found = std::ranges::find(all, key, &Section::key);
    return found == all.end() ? Section() : *found;
}

std::vector<Line> Section::entries() const {
    std::vector<Line> found;
    if (const std::string_view first = value(); !first.empty()) {
        found.push_back(
            {std::string(first), static_cast<int>(head_->text.size() - first.size()) + head_->indent, head_->number});
    }
    std::ranges::copy_if(body_, std::back_inserter(found), [this](const Line& line) { return encloses(line); });
    return found;
}

} // namespace schedscope::describe
