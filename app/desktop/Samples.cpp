#include "desktop/Samples.h"

#include "session/SourceOpener.h"

#include <QTemporaryFile>

namespace schedscope::desktop {

std::vector<Sample> Sample::all() {
    return {{"0-production.json.gz", tr("Production at 3 a.m."),
             tr("200 nodes, and several workloads that are stuck for different causes.")},
            {"1-shop.yaml", tr("A busy shop"), tr("Six nodes and eight waiting pods, each with another story.")},
            {"2-taints.yaml", tr("Taints and affinity"),
             tr("A toleration lets a pod in, but only affinity draws it there.")},
            {"3-spread.yaml", tr("Topology spread"),
             tr("With 2, 2 and 1 pods and maxSkew 1, only the third zone may take the next.")},
            {"4-incident.yaml", tr("After a node group was replaced"),
             tr("Three workloads are short of pods, each for another reason.")}};
}

void Sample::openIn(views::SourceOpener& opener) const {
    opener.open(title, [resource = ":/samples/" + file](const Progress& progress) {
        const std::unique_ptr<QTemporaryFile> copy(QTemporaryFile::createNativeFile(resource));
        if (!copy) {
            throw Error(Text::tr("The sample could not be copied to the temporary folder."));
        }
        return readDump({QFile::encodeName(copy->fileName()).toStdString()}, progress);
    });
}

} // namespace schedscope::desktop
