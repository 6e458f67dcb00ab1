apiVersion: v1
items:
- apiVersion: v1
  data:
    collectedKinds: "Event\nNamespace\nNode\nPod"
    configuration: "{\n  \"apiVersion\": \"kubescheduler.config.k8s.io/v1\",\n  \"kind\": \"KubeSchedulerConfiguration\",\n  \"percentageOfNodesToScore\": 100\n}"
    formatVersion: "1"
    kubeVersion: 1.34.3
    moment: "2026-12-25T17:41:28Z"
  kind: ConfigMap
  metadata:
    name: schedscope-snapshot
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:22Z"
    labels:
      kubernetes.io/metadata.name: data
      team: platform
    name: data
    resourceVersion: "191"
    uid: "39e45a7c-e8fe-4bff-becc-49bdb2a10d8f"
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:40:55Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "20"
    uid: "9abb2391-56a4-456b-8279-cd2bb89ab2a3"
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:40:55Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "24"
    uid: face4fa7-bff6-4d2f-97e3-5eff4c648b8c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:40:55Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "12"
    uid: "3991b9dc-7e8c-44b6-8e7c-6c45772c59ca"
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:40:55Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "5"
    uid: "55152bcd-0fde-42d6-ac43-86793aaae2b7"
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:22Z"
    labels:
      kubernetes.io/metadata.name: shop
      team: retail
    name: shop
    resourceVersion: "190"
    uid: "8d9c3e27-5b5d-4287-9972-e9992558b69b"
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T17:41:22Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-a1
      kubernetes.io/os: linux
      node-role.kubernetes.io/worker: ""
      rack: "010"
      ssd: "true"
      topology.kubernetes.io/region: east
      topology.kubernetes.io/zone: east-a
    name: node-a1
    resourceVersion: "192"
    uid: a066046c-2375-464a-8268-17d1ec181bea
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: "93478772582"
      hugepages-2Mi: "0"
      memory: 15223608Ki
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 101430960Ki
      hugepages-2Mi: "0"
      memory: 16374584Ki
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-20T08:00:00Z"
      lastTransitionTime: "2026-12-20T08:00:00Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: containerd://2.1.4
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: linux
      osImage: Debian GNU/Linux 12 (bookworm)
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T17:41:22Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-a2
      kubernetes.io/os: linux
      node-role.kubernetes.io/worker: ""
      rack: "010"
      ssd: "true"
      topology.kubernetes.io/region: east
      topology.kubernetes.io/zone: east-a
    name: node-a2
    resourceVersion: "193"
    uid: ecf8fcc9-32e6-4650-ba8d-eb53a800a99f
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: "93478772582"
      hugepages-2Mi: "0"
      memory: 15223608Ki
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 101430960Ki
      hugepages-2Mi: "0"
      memory: 16374584Ki
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-20T08:00:00Z"
      lastTransitionTime: "2026-12-20T08:00:00Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    images:
    - names:
      - registry.example/checkout:1.10
      sizeBytes: 412000000
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: containerd://2.1.4
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: linux
      osImage: Debian GNU/Linux 12 (bookworm)
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T17:41:22Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-b1
      kubernetes.io/os: linux
      node-role.kubernetes.io/worker: ""
      rack: "010"
      ssd: "true"
      topology.kubernetes.io/region: east
      topology.kubernetes.io/zone: east-b
    name: node-b1
    resourceVersion: "194"
    uid: "5a6aa473-442d-4b60-b3d2-351c04694130"
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: "93478772582"
      hugepages-2Mi: "0"
      memory: 15223608Ki
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 101430960Ki
      hugepages-2Mi: "0"
      memory: 16374584Ki
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-20T08:00:00Z"
      lastTransitionTime: "2026-12-20T08:00:00Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: containerd://2.1.4
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: linux
      osImage: Debian GNU/Linux 12 (bookworm)
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T17:41:22Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-b2
      kubernetes.io/os: linux
      node-role.kubernetes.io/worker: ""
      rack: "010"
      ssd: "true"
      topology.kubernetes.io/region: east
      topology.kubernetes.io/zone: east-b
    name: node-b2
    resourceVersion: "195"
    uid: fb5e0ca9-23c6-4baa-a37e-8fbbeb1bbf70
  spec:
    taints:
    - effect: NoSchedule
      key: dedicated
      value: batch
  status:
    allocatable:
      cpu: 7910m
      ephemeral-storage: "93478772582"
      hugepages-2Mi: "0"
      memory: 31598192Ki
      pods: "110"
    capacity:
      cpu: "8"
      ephemeral-storage: 101430960Ki
      hugepages-2Mi: "0"
      memory: 32749168Ki
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-20T08:00:00Z"
      lastTransitionTime: "2026-12-20T08:00:00Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: containerd://2.1.4
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: linux
      osImage: Debian GNU/Linux 12 (bookworm)
      systemUUID: ""
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:23Z"
    generation: 1
    labels:
      app: db
    name: db-0
    namespace: data
    resourceVersion: "214"
    uid: "4c628c35-7ad4-44a7-9a78-b39a7a16e8fe"
  spec:
    containers:
    - image: registry.example/db:1.10
      name: db
      resources:
        requests:
          cpu: "2"
          memory: 6Gi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - status: "True"
      type: Initialized
    - status: "True"
      type: Ready
    - status: "True"
      type: ContainersReady
    - status: "True"
      type: PodScheduled
    containerStatuses:
    - name: db
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-20T08:00:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:23Z"
    generation: 1
    labels:
      app: db
    name: db-1
    namespace: data
    resourceVersion: "215"
    uid: "3b0fac2a-29a7-451f-9e58-4c0891de648d"
  spec:
    containers:
    - image: registry.example/db:1.10
      name: db
      resources:
        requests:
          cpu: 1500m
          memory: 6Gi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - status: "True"
      type: Initialized
    - status: "True"
      type: Ready
    - status: "True"
      type: ContainersReady
    - status: "True"
      type: PodScheduled
    containerStatuses:
    - name: db
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-20T08:00:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:23Z"
    generation: 1
    labels:
      app: db
    name: db-2
    namespace: data
    resourceVersion: "219"
    uid: "53004dbc-df56-4d25-b4fe-b51d1d81dbdb"
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: db
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: registry.example/db:1.10
      name: db
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: dedicated
      operator: Equal
      value: batch
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:41:25Z"
      message: "0/4 nodes are available: 4 node(s) didn't match pod anti-affinity rules. no new claims to deallocate, preemption: 0/4 nodes are available: 4 No preemption victims found for incoming pod."
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:23Z"
    generation: 1
    labels:
      app: etl
    name: etl-1
    namespace: data
    resourceVersion: "217"
    uid: "67d83db8-a831-422e-835d-21a29ec31ca4"
  spec:
    containers:
    - image: registry.example/etl:1.10
      name: etl
      resources:
        requests:
          cpu: "3"
          memory: 8Gi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-b2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: dedicated
      operator: Equal
      value: batch
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - status: "True"
      type: Initialized
    - status: "True"
      type: Ready
    - status: "True"
      type: ContainersReady
    - status: "True"
      type: PodScheduled
    containerStatuses:
    - name: etl
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-20T08:00:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:23Z"
    generation: 1
    labels:
      app: queue
    name: queue-0
    namespace: data
    resourceVersion: "216"
    uid: "3fba901b-3bff-4ab9-8e2d-ecde03c98c31"
  spec:
    containers:
    - image: registry.example/queue:1.10
      name: queue
      resources:
        requests:
          cpu: "1"
          memory: 1536Mi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - status: "True"
      type: Initialized
    - status: "True"
      type: Ready
    - status: "True"
      type: ContainersReady
    - status: "True"
      type: PodScheduled
    containerStatuses:
    - name: queue
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-20T08:00:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:23Z"
    generation: 1
    labels:
      app: report
    name: report
    namespace: data
    resourceVersion: "221"
    uid: b130a848-fa3f-4ddb-8e05-18b2e345a01c
  spec:
    containers:
    - image: registry.example/report:1.10
      name: report
      resources:
        requests:
          cpu: 2500m
          memory: 2Gi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:41:25Z"
      message: "0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 Insufficient cpu. no new claims to deallocate, preemption: 0/4 nodes are available: 1 Preemption is not helpful for scheduling, 3 No preemption victims found for incoming pod."
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:23Z"
    generation: 1
    labels:
      app: api
    name: api-1
    namespace: shop
    resourceVersion: "211"
    uid: "8624bda1-d5fe-42cb-8a58-2e6dc3ae5163"
  spec:
    containers:
    - image: registry.example/api:1.10
      name: api
      resources:
        requests:
          cpu: 750m
          memory: 1Gi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - status: "True"
      type: Initialized
    - status: "True"
      type: Ready
    - status: "True"
      type: ContainersReady
    - status: "True"
      type: PodScheduled
    containerStatuses:
    - name: api
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-20T08:00:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:23Z"
    generation: 1
    labels:
      app: api
    name: api-2
    namespace: shop
    resourceVersion: "212"
    uid: b73257b2-d5ae-4614-943a-4aeb9649718f
  spec:
    containers:
    - image: registry.example/api:1.10
      name: api
      resources:
        requests:
          cpu: 750m
          memory: 1Gi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - status: "True"
      type: Initialized
    - status: "True"
      type: Ready
    - status: "True"
      type: ContainersReady
    - status: "True"
      type: PodScheduled
    containerStatuses:
    - name: api
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-20T08:00:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:23Z"
    generation: 1
    labels:
      app: cache
    name: cache-1
    namespace: shop
    resourceVersion: "213"
    uid: "3a3bf762-2523-4b0a-8f16-7d2b1686efb4"
  spec:
    containers:
    - image: registry.example/cache:1.10
      name: cache
      resources:
        requests:
          cpu: 250m
          memory: 2Gi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - status: "True"
      type: Initialized
    - status: "True"
      type: Ready
    - status: "True"
      type: ContainersReady
    - status: "True"
      type: PodScheduled
    containerStatuses:
    - name: cache
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-20T08:00:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:28Z"
    generation: 1
    labels:
      app: checkout
    name: checkout
    namespace: shop
    resourceVersion: "223"
    uid: "5dca1d51-49e9-4b93-af9b-5f239a60cf41"
  spec:
    containers:
    - image: registry.example/checkout:1.10
      name: checkout
      resources:
        requests:
          cpu: "1"
          memory: 1Gi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      rack: "010"
      ssd: "true"
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:22Z"
    generation: 1
    labels:
      app: web
    name: web-1
    namespace: shop
    resourceVersion: "208"
    uid: "0157c264-f13c-449b-9128-fc2327d478d9"
  spec:
    containers:
    - image: registry.example/web:1.10
      name: web
      resources:
        requests:
          cpu: 500m
          memory: 512Mi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - status: "True"
      type: Initialized
    - status: "True"
      type: Ready
    - status: "True"
      type: ContainersReady
    - status: "True"
      type: PodScheduled
    containerStatuses:
    - name: web
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-20T08:00:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:22Z"
    generation: 1
    labels:
      app: web
    name: web-2
    namespace: shop
    resourceVersion: "209"
    uid: "7037ef0e-cdf0-4141-831f-39d9cd978226"
  spec:
    containers:
    - image: registry.example/web:1.10
      name: web
      resources:
        requests:
          cpu: 500m
          memory: 512Mi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - status: "True"
      type: Initialized
    - status: "True"
      type: Ready
    - status: "True"
      type: ContainersReady
    - status: "True"
      type: PodScheduled
    containerStatuses:
    - name: web
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-20T08:00:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    creationTimestamp: "2026-12-25T17:41:22Z"
    generation: 1
    labels:
      app: web
    name: web-3
    namespace: shop
    resourceVersion: "210"
    uid: "51116e7d-de90-4308-8b58-409eb6ebab7c"
  spec:
    containers:
    - image: registry.example/web:1.10
      name: web
      resources:
        requests:
          cpu: 500m
          memory: 512Mi
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - status: "True"
      type: Initialized
    - status: "True"
      type: Ready
    - status: "True"
      type: ContainersReady
    - status: "True"
      type: PodScheduled
    containerStatuses:
    - name: web
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-20T08:00:00Z"
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-25T17:41:25.146621Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-2
    namespace: data
    resourceVersion: "207"
    uid: "53004dbc-df56-4d25-b4fe-b51d1d81dbdb"
  kind: Event
  lastTimestamp: null
  message: "0/4 nodes are available: 4 node(s) didn't match pod anti-affinity rules. no new claims to deallocate, preemption: 0/4 nodes are available: 4 No preemption victims found for incoming pod."
  metadata:
    creationTimestamp: "2026-12-25T17:41:25Z"
    name: db-2.18f49000fcfee1a0
    namespace: data
    resourceVersion: "218"
    uid: "6e9d1346-f519-47ad-ab6a-7b06642b3842"
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-25T17:41:25.216743Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: report
    namespace: data
    resourceVersion: "206"
    uid: b130a848-fa3f-4ddb-8e05-18b2e345a01c
  kind: Event
  lastTimestamp: null
  message: "0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 Insufficient cpu. no new claims to deallocate, preemption: 0/4 nodes are available: 1 Preemption is not helpful for scheduling, 3 No preemption victims found for incoming pod."
  metadata:
    creationTimestamp: "2026-12-25T17:41:25Z"
    name: report.18f49001012cc859
    namespace: data
    resourceVersion: "220"
    uid: "7273a3f1-6693-4751-b834-e92a1ff936d2"
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
kind: List
