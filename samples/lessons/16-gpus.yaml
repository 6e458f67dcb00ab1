apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: GPUs
  ko: GPU
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: cpu-1}}
- {kind: Node, metadata: {name: gpu-1}, status: {allocatable: {cpu: "32", memory: 64Gi, nvidia.com/gpu: "2"}}}
- {kind: Node, metadata: {name: gpu-2}, status: {allocatable: {cpu: "16", memory: 32Gi, nvidia.com/gpu: "2"}}}
- {kind: Pod, metadata: {name: infer-1}, spec: {nodeName: gpu-1, containers: [{resources: {limits: {nvidia.com/gpu: "1"}}}]}}
- {kind: Pod, metadata: {name: infer-2}, spec: {nodeName: gpu-2, containers: [{resources: {limits: {nvidia.com/gpu: "1"}}}]}}
- {kind: Pod, metadata: {name: train}, spec: {containers: [{resources: {limits: {nvidia.com/gpu: "2"}}}]}}
- {kind: Pod, metadata: {name: web}, spec: {containers: [{resources: {requests: {cpu: "2", memory: 4Gi}}}]}}
steps:
- text:
    en: >-
      A device plugin reports GPUs as a number on the node. Each GPU node has 2, of which 1 is taken. `train` needs 2.
    ko: >-
      디바이스 플러그인은 GPU를 노드의 개수로 보고합니다. GPU 노드마다 2개가 있고 그중 1개가 사용 중입니다.
      `train`에는 2개가 필요합니다.
  answer:
    en: >-
      Two are free in the cluster, but a pod needs all of its own on one node. Bin-packing would have kept a node
      whole.
    ko: >-
      클러스터 전체로는 2개가 남았지만 파드는 한 노드에서 모두 받아야 합니다. 빈 패킹을 썼다면 노드 하나가 온전히 남았을
      것입니다.
  pod: train
  node: gpu-1
  view: why
  expect: {train: {says: Insufficient nvidia.com/gpu}}
- text:
    en: >-
      `web` needs no GPU, only 2 CPUs.
    ko: >-
      `web`은 GPU 없이 CPU 2개만 필요합니다.
  answer:
    en: >-
      Nothing keeps it off the expensive nodes, and they are the largest.
    ko: >-
      비싼 노드에 가지 못하게 막는 것이 없고, 그 노드들이 가장 큽니다.
  pod: web
  view: scores
  expect: {web: {lands: [gpu-1]}}
- text:
    en: >-
      That is why GPU nodes are usually tainted. Now `web` stays on `cpu-1`, and GPU pods need a toleration.
    ko: >-
      그래서 GPU 노드에는 보통 테인트를 겁니다. 이제 `web`은 `cpu-1`로 가고, GPU 파드에는 톨러레이션이
      필요합니다.
  edits: [taint nodes gpu-1 gpu-2 nvidia.com/gpu:NoSchedule]
  pod: web
  view: map
  expect: {web: {fits: [cpu-1]}}
- text:
    en: >-
      With dynamic resource allocation, a driver describes each device. `gpu-1` has one with 16Gi, and `gpu-2` one
      with 80Gi. `llm` tolerates the taint, and its claim selects a device with at least 40Gi.
    ko: >-
      동적 리소스 할당(DRA)에서는 드라이버가 디바이스를 하나하나 기술합니다. `gpu-1`에는 16Gi, `gpu-2`에는
      80Gi짜리가 있습니다. `llm`은 테인트를 톨러레이트하고, 클레임으로 40Gi 이상인 디바이스를 고릅니다.
  answer:
    en: >-
      The scheduler holds the claim's expression against each device, which a mere count cannot do.
    ko: >-
      스케줄러가 클레임의 식을 디바이스마다 평가합니다. 개수만으로는 할 수 없는 일입니다.
  add:
  - {kind: DeviceClass, metadata: {name: gpu}, spec: {}}
  - kind: ResourceSlice
    metadata: {name: gpu-1}
    spec:
      driver: gpu.example.com
      nodeName: gpu-1
      pool: {name: gpu-1, generation: 1, resourceSliceCount: 1}
      devices: [{name: card, capacity: {memory: {value: 16Gi}}}]
  - kind: ResourceSlice
    metadata: {name: gpu-2}
    spec:
      driver: gpu.example.com
      nodeName: gpu-2
      pool: {name: gpu-2, generation: 1, resourceSliceCount: 1}
      devices: [{name: card, capacity: {memory: {value: 80Gi}}}]
  - kind: ResourceClaim
    metadata: {name: large-gpu}
    spec:
      devices:
        requests:
        - name: gpu
          exactly:
            deviceClassName: gpu
            selectors:
            - cel: {expression: "device.capacity['gpu.example.com'].memory.compareTo(quantity('40Gi')) >= 0"}
  - kind: Pod
    metadata: {name: llm}
    spec:
      tolerations: [{key: nvidia.com/gpu, operator: Exists}]
      resourceClaims: [{name: gpu, resourceClaimName: large-gpu}]
  pod: llm
  node: gpu-1
  view: matrix
  expect: {llm: {fits: [gpu-2]}}
