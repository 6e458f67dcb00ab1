#pragma once

#include "autoscaling/karpenter/Catalogue.h"
#include "history/Recording.h"
#include "model/Selector.h"
#include "redaction/Pseudonyms.h"

#include <mutex>

namespace schedscope::redaction {

class DocumentRenamer;

/// Redacts what is read, before anything is judged, so that no answer can hold a real name. Any thread may use it.
/// Its functions throw Error.
class Redactor {
public:
    /// See Pseudonyms for the key file.
    Redactor(std::string keyFile, std::span<const std::string_view> pluginAnnotations);

    Dump redact(const Dump& dump);
    history::Recording redact(const history::Recording& recording);
    /// Null stays null, and stands for an object that is left out whole.
    std::vector<ObjectPtr> redact(std::span<const ObjectPtr> objects);
    SourcedDocument redact(const SourcedDocument& configuration);
    autoscaling::Catalogue redact(const autoscaling::Catalogue& catalogue);
    LabelSelector redact(const LabelSelector& selector);
    Text redact(const Text& message);

    Symbol name(const Symbol& real);
    Symbol key(const Symbol& real);
    std::string target(const std::string& real);
    std::string edit(const std::string& real);

private:
    /// Once to learn the words, whose order decides their pseudonyms, and once to use those.
    template <class Work>
    auto twice(const Work& work);

    ObjectPtr renameObject(DocumentRenamer& documents, const ObjectPtr& object) const;
    Dump renameDump(DocumentRenamer& documents, const Dump& dump) const;

    std::mutex mutex_;
    Pseudonyms pseudonyms_;
    std::function<Document(const Object&)> shareable_;
    bool isLearning_ = false;
};

} // namespace schedscope::redaction
