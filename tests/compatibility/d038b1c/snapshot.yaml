apiVersion: v1
items:
- apiVersion: v1
  data:
    collectedKinds: "CSIDriver\nCSINode\nCSIStorageCapacity\nCronJob\nDaemonSet\nDeployment\nDeviceClass\nEvent\nJob\nLimitRange\nMutatingWebhookConfiguration\nNamespace\nNode\nPersistentVolume\nPersistentVolumeClaim\nPod\nPodDisruptionBudget\nPriorityClass\nReplicaSet\nReplicationController\nResourceClaim\nResourceClaimTemplate\nResourceQuota\nResourceSlice\nRuntimeClass\nService\nStatefulSet\nStorageClass\nValidatingWebhookConfiguration\nVolumeAttachment"
    configuration: "{\n  \"apiVersion\": \"kubescheduler.config.k8s.io/v1\",\n  \"kind\": \"KubeSchedulerConfiguration\",\n  \"profiles\": [\n    {\n      \"schedulerName\": \"default-scheduler\"\n    },\n    {\n      \"pluginConfig\": [\n        {\n          \"args\": {\n            \"scoringStrategy\": {\n              \"type\": \"MostAllocated\"\n            }\n          },\n          \"name\": \"NodeResourcesFit\"\n        }\n      ],\n      \"plugins\": {\n        \"multiPoint\": {\n          \"enabled\": [\n            {\n              \"name\": \"PoolConstraint\"\n            }\n          ]\n        }\n      },\n      \"schedulerName\": \"packing\"\n    }\n  ]\n}"
    formatVersion: "1"
    kubeVersion: 1.34.3
    moment: "2026-03-02T09:00:00Z"
  kind: ConfigMap
  metadata:
    name: schedscope-snapshot
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      kubernetes.io/metadata.name: data
    name: data
    uid: "00000000-0000-4000-1e25-c4e7dec8c586"
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      kubernetes.io/metadata.name: extra
      team: extra
    name: extra
    uid: "00000000-0000-4000-054a-55dfaefd5078"
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      kubernetes.io/metadata.name: ml
    name: ml
    uid: "00000000-0000-4000-45bf-76c1f239f3a5"
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    uid: "00000000-0000-4000-90b9-a9dbe62e3ea9"
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: critical
    uid: "00000000-0000-4000-6c1d-815ef107522b"
  value: 1000
- apiVersion: node.k8s.io/v1
  handler: sandbox
  kind: RuntimeClass
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: sandbox
    uid: "00000000-0000-4000-b4af-572db64a9c3c"
  overhead:
    podFixed:
      cpu: 10m
- apiVersion: v1
  kind: LimitRange
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: defaults
    namespace: extra
    uid: "00000000-0000-4000-013c-5affedc32def"
  spec:
    limits:
    - defaultRequest:
        cpu: 10m
      max:
        cpu: "4"
      type: Container
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: quota
    namespace: extra
    uid: "00000000-0000-4000-053c-4bfe2e27fd2f"
  spec:
    hard:
      pods: "50"
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: inject
    uid: "00000000-0000-4000-4dcf-4de628c60541"
  webhooks:
  - failurePolicy: Fail
    name: pods.example.com
    rules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: check
    uid: "00000000-0000-4000-bba5-99738f0ef8c8"
  webhooks:
  - failurePolicy: Fail
    name: pods.example.com
    rules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      kubernetes.io/hostname: control-1
      node-role.kubernetes.io/control-plane: ""
      topology.kubernetes.io/zone: zone-a
    name: control-1
    uid: "00000000-0000-4000-20ba-4b641b0e1dd6"
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  status:
    allocatable:
      cpu: 2
      memory: 4Gi
      pods: 110
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      kubernetes.io/hostname: gpu-b2
      pool: gpu
      topology.kubernetes.io/zone: zone-b
    name: gpu-b2
    uid: "00000000-0000-4000-0123-b3bb417701d3"
  spec:
    taints:
    - effect: NoSchedule
      key: dedicated
      value: gpu
  status:
    allocatable:
      cpu: 8
      memory: 32Gi
      nvidia.com/gpu: 2
      pods: 110
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      kubernetes.io/hostname: worker-a1
      pool: general
      topology.kubernetes.io/zone: zone-a
    name: worker-a1
    uid: "00000000-0000-4000-571f-31ec1400d3b3"
  status:
    allocatable:
      cpu: 4
      memory: 16Gi
      pods: 110
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      kubernetes.io/hostname: worker-a2
      pool: general
      topology.kubernetes.io/zone: zone-a
    name: worker-a2
    uid: "00000000-0000-4000-b005-4a81b2f64609"
  status:
    allocatable:
      cpu: 4
      memory: 16Gi
      pods: 110
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      kubernetes.io/hostname: worker-b1
      pool: general
      topology.kubernetes.io/zone: zone-b
    name: worker-b1
    uid: "00000000-0000-4000-7044-67f975839058"
  status:
    allocatable:
      cpu: 4
      memory: 16Gi
      pods: 110
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      kubernetes.io/hostname: worker-c1
      pool: general
      topology.kubernetes.io/zone: zone-c
    name: worker-c1
    uid: "00000000-0000-4000-2e6e-1674a9404f0f"
  status:
    allocatable:
      cpu: 4
      memory: 8Gi
      pods: 110
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    annotations:
      schedscope.io/admission: ""
      storageclass.beta.kubernetes.io/is-default-class: "true"
      storageclass.kubernetes.io/is-default-class: "true"
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: disks
    uid: "00000000-0000-4000-13e9-03aef7a26f54"
  provisioner: disk.example.com
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: disk.example.com
    uid: "00000000-0000-4000-8066-b921c295f9b6"
  spec:
    storageCapacity: true
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    annotations:
      schedscope.io/admission: ""
      storage.alpha.kubernetes.io/migrated-plugins: kubernetes.io/aws-ebs
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: worker-a1
    uid: "00000000-0000-4000-757f-d675beb9cb2b"
  spec:
    drivers:
    - allocatable:
        count: 8
      name: disk.example.com
      nodeID: a1
- apiVersion: storage.k8s.io/v1
  capacity: 100Gi
  kind: CSIStorageCapacity
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: zone-a
    namespace: extra
    uid: "00000000-0000-4000-a9f5-a9fd7b0cab33"
  nodeTopology:
    matchLabels:
      topology.kubernetes.io/zone: zone-a
  storageClassName: disks
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: disk
    uid: "00000000-0000-4000-48a3-84d4b47023a1"
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      name: bound
      namespace: extra
    csi:
      driver: disk.example.com
      volumeHandle: disk
    storageClassName: disks
  status:
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      schedscope.io/admission: ""
      volume.beta.kubernetes.io/storage-class: disks
      volume.kubernetes.io/selected-node: worker-a1
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: bound
    namespace: extra
    uid: "00000000-0000-4000-e01c-c0f423636fd7"
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeName: disk
  status:
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      schedscope.io/admission: "spec.storageClassName\tdisks\tthe default StorageClass\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: data-store-0
    namespace: extra
    uid: "00000000-0000-4000-34e3-4f57afe68392"
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: disks
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: disk
    uid: "00000000-0000-4000-3fee-adb8b0d8f7b2"
  spec:
    attacher: disk.example.com
    nodeName: worker-a1
    source:
      persistentVolumeName: disk
- apiVersion: resource.k8s.io/v1
  kind: DeviceClass
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: gpu
    uid: "00000000-0000-4000-7649-4bf6e53cf4d6"
  spec:
    selectors:
    - cel:
        expression: device.driver == "gpu.example.com"
- apiVersion: resource.k8s.io/v1
  kind: ResourceSlice
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: worker-b1
    uid: "00000000-0000-4000-7724-3238da647f4c"
  spec:
    devices:
    - attributes:
        model:
          string: small
      capacity:
        memory:
          value: 16Gi
      name: gpu-0
    driver: gpu.example.com
    nodeName: worker-b1
    pool:
      generation: 1
      name: worker-b1
      resourceSliceCount: 1
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaimTemplate
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: gpu
    namespace: extra
    uid: "00000000-0000-4000-06e6-bc4f9dcb80f6"
  spec:
    spec:
      devices:
        requests:
        - exactly:
            deviceClassName: gpu
          name: gpu
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: gpu
    namespace: extra
    uid: "00000000-0000-4000-3dd1-d13a27070c87"
  spec:
    devices:
      requests:
      - exactly:
          deviceClassName: gpu
        name: gpu
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: web
    namespace: shop
    uid: "00000000-0000-4000-8167-fd17ee44bd10"
  spec:
    selector:
      app: web
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: queue
    namespace: data
    uid: "00000000-0000-4000-4063-0ba51111308c"
  spec:
    maxUnavailable: 0
    selector:
      matchLabels:
        app: queue
  status:
    disruptionsAllowed: 0
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: db
    name: db-0
    namespace: data
  spec:
    containers:
    - image: db
      name: db
      resources:
        requests:
          cpu: 1
          memory: 6Gi
    nodeName: worker-a1
    priority: 500
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: db
    name: db-1
    namespace: data
  spec:
    containers:
    - image: db
      name: db
      resources:
        requests:
          cpu: 1
          memory: 6Gi
    nodeName: worker-b1
    priority: 500
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: db
    name: db-2
    namespace: data
  spec:
    containers:
    - image: db
      name: db
      resources:
        requests:
          cpu: 1
          memory: 4Gi
    nodeName: worker-c1
    priority: 500
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: db
    name: db-3
    namespace: data
    uid: "00000000-0000-4000-f192-bc4a39748884"
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: db
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: db
      name: db
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    schedulerName: default-scheduler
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
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: indexer
    name: indexer-1
    namespace: data
  spec:
    containers:
    - image: indexer
      name: indexer
      resources:
        requests:
          cpu: 1500m
          memory: 2Gi
    nodeName: worker-a1
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: indexer
    name: indexer-2
    namespace: data
  spec:
    containers:
    - image: indexer
      name: indexer
      resources:
        requests:
          cpu: 1500m
          memory: 2Gi
    nodeName: worker-b1
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: indexer
    name: indexer-3
    namespace: data
  spec:
    containers:
    - image: indexer
      name: indexer
      resources:
        requests:
          cpu: 1
          memory: 1Gi
    nodeName: worker-c1
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: queue
    name: queue-0
    namespace: data
  spec:
    containers:
    - image: queue
      name: queue
      resources:
        requests:
          cpu: 2600m
          memory: 3Gi
    nodeName: worker-a2
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: report
      pod-template-hash: 88e8b64d
    name: report-88e8b64d-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: report-88e8b64d
      uid: "00000000-0000-4000-83c6-a4d468a01820"
    uid: "00000000-0000-4000-ec1f-450cee93dff4"
  spec:
    containers:
    - image: report
      name: report
      resources:
        requests:
          cpu: 2
          memory: 1Gi
    schedulerName: default-scheduler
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
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.containers[0].resources.limits.cpu\t4\tLimitRange extra/defaults\nspec.containers[0].resources.requests.cpu\t10m\tLimitRange extra/defaults\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: extra
    name: agent-worker-c1
    namespace: extra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: agent
      uid: "00000000-0000-4000-9b8d-9bb645ff0f71"
    uid: "00000000-0000-4000-651e-d6d248171a73"
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - worker-c1
    containers:
    - image: app
      name: app
      resources:
        limits:
          cpu: "4"
        requests:
          cpu: 10m
    nodeSelector:
      kubernetes.io/hostname: worker-c1
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.containers[0].resources.limits.cpu\t4\tLimitRange extra/defaults\nspec.containers[0].resources.requests.cpu\t10m\tLimitRange extra/defaults\nspec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\nspec.overhead\t{\"cpu\":\"10m\"}\tRuntimeClass sandbox\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      batch.kubernetes.io/job-name: nightly-next
      job-name: nightly-next
    name: nightly-next-1
    namespace: extra
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: nightly-next
      uid: "00000000-0000-4000-c5be-ae7373650415"
    uid: "00000000-0000-4000-084d-a8105dbfe0d1"
  spec:
    containers:
    - image: app
      name: app
      resources:
        limits:
          cpu: "4"
        requests:
          cpu: 10m
    overhead:
      cpu: 10m
    restartPolicy: Never
    runtimeClassName: sandbox
    schedulerName: default-scheduler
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
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      training.example.com/required-pool: green
    name: picky
    namespace: extra
    uid: picky
  spec:
    containers:
    - image: app
      name: app
    schedulerName: packing
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.containers[0].resources.limits.cpu\t4\tLimitRange extra/defaults\nspec.containers[0].resources.requests.cpu\t10m\tLimitRange extra/defaults\n"
      schedscope.io/refusal: 'kinds.yaml:161: no PriorityClass with name missing was found'
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: refused
    namespace: extra
    uid: "00000000-0000-4000-b310-52381a13ebb3"
  spec:
    containers:
    - image: app
      name: app
      resources:
        limits:
          cpu: "4"
        requests:
          cpu: 10m
    priorityClassName: missing
    schedulerName: default-scheduler
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.containers[0].resources.limits.cpu\t4\tLimitRange extra/defaults\nspec.containers[0].resources.requests.cpu\t10m\tLimitRange extra/defaults\nspec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      batch.kubernetes.io/job-name: render
      job-name: render
    name: render-1
    namespace: extra
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: render
      uid: "00000000-0000-4000-27ba-4bc9a8f1ae47"
    uid: "00000000-0000-4000-9b53-5e6c2fbc8d01"
  spec:
    containers:
    - image: app
      name: app
      resources:
        limits:
          cpu: "4"
        requests:
          cpu: 10m
    resourceClaims:
    - name: gpu
      resourceClaimName: gpu
    restartPolicy: Never
    schedulerName: default-scheduler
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
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: a1
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container app'
      schedscope.io/admission: "spec.containers[0].resources.limits.cpu\t4\tLimitRange extra/defaults\nspec.containers[0].resources.requests.cpu\t10m\tLimitRange extra/defaults\nspec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: static
    namespace: extra
    uid: "00000000-0000-4000-4bd4-3a8507e89d1e"
  spec:
    containers:
    - image: app
      name: app
      resources:
        limits:
          cpu: "4"
        requests:
          cpu: 10m
    nodeName: control-1
    schedulerName: default-scheduler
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
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.containers[0].resources.limits.cpu\t4\tLimitRange extra/defaults\nspec.containers[0].resources.requests.cpu\t10m\tLimitRange extra/defaults\nspec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: extra
      apps.kubernetes.io/pod-index: "0"
      statefulset.kubernetes.io/pod-name: store-0
    name: store-0
    namespace: extra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: store
      uid: "00000000-0000-4000-88f6-0df227c58231"
    uid: "00000000-0000-4000-70ab-446241c2877e"
  spec:
    containers:
    - image: app
      name: app
      resources:
        limits:
          cpu: "4"
        requests:
          cpu: 10m
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-store-0
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    name: stuck
    namespace: extra
    uid: stuck
  spec:
    containers:
    - image: app
      name: app
    nodeSelector:
      pool: missing
  status:
    conditions:
    - lastTransitionTime: "2026-03-02T08:00:00Z"
      message: 0/6 nodes are available.
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: sweep
    name: sweep
    namespace: ml
    uid: "00000000-0000-4000-de80-b1ab85b31482"
  spec:
    containers:
    - image: sweep
      name: sweep
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    schedulerName: volcano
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
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.containers[0].resources.requests.nvidia.com/gpu\t1\tits limit\nspec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: trainer
      pod-template-hash: fbcc421e
    name: trainer-fbcc421e-1
    namespace: ml
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: trainer-fbcc421e
      uid: "00000000-0000-4000-9d28-3b694162d51b"
    uid: "00000000-0000-4000-855d-65252e062a1e"
  spec:
    containers:
    - image: trainer
      name: trainer
      resources:
        limits:
          nvidia.com/gpu: 1
        requests:
          cpu: 2
          memory: 8Gi
          nvidia.com/gpu: 1
    nodeSelector:
      pool: gpu
    schedulerName: default-scheduler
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
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: cache
    name: cache
    namespace: shop
    uid: "00000000-0000-4000-1082-c80791ecafc7"
  spec:
    containers:
    - image: cache
      name: cache
      resources:
        requests:
          cpu: 250m
          memory: 512Mi
    schedulerName: default-scheduler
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
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.priority\t1000\tPriorityClass critical\nspec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: checkout
    name: checkout
    namespace: shop
    uid: "00000000-0000-4000-f678-ede568116fd9"
  spec:
    containers:
    - image: checkout
      name: checkout
      resources:
        requests:
          cpu: 2
          memory: 2Gi
    priority: 1000
    priorityClassName: critical
    schedulerName: default-scheduler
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
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: migration
    name: migration
    namespace: shop
    uid: "00000000-0000-4000-9791-8ca0900fc6a2"
  spec:
    containers:
    - image: migration
      name: migration
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    schedulerName: default-scheduler
    schedulingGates:
    - name: example.com/approval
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
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: web
    name: web-1
    namespace: shop
  spec:
    containers:
    - image: web
      name: web
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: worker-a1
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: web
    name: web-2
    namespace: shop
  spec:
    containers:
    - image: web
      name: web
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: worker-b1
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: web
    name: web-3
    namespace: shop
  spec:
    containers:
    - image: web
      name: web
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: worker-c1
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T08:00:00Z"
    labels:
      app: web
    name: web-4
    namespace: shop
  spec:
    containers:
    - image: web
      name: web
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: worker-c1
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      schedscope.io/admission: "spec.tolerations\tnode.kubernetes.io/not-ready:NoExecute for 300s\tDefaultTolerationSeconds\nspec.tolerations\tnode.kubernetes.io/unreachable:NoExecute for 300s\tDefaultTolerationSeconds\n"
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: web
    name: web-5
    namespace: shop
    uid: "00000000-0000-4000-ed82-2859b05c6f11"
  spec:
    containers:
    - image: web
      name: web
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    phase: Pending
- apiVersion: v1
  kind: ReplicationController
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: legacy
    namespace: extra
    uid: "00000000-0000-4000-b03a-2ccba44f0b7d"
  spec:
    replicas: 0
    selector:
      app: extra
    template:
      metadata:
        labels:
          app: extra
      spec:
        containers:
        - image: app
          name: app
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: report
      pod-template-hash: 88e8b64d
    name: report-88e8b64d
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: report
      uid: "00000000-0000-4000-6617-dedf8b309ab1"
    uid: "00000000-0000-4000-83c6-a4d468a01820"
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: report
        pod-template-hash: 88e8b64d
    template:
      metadata:
        labels:
          app: report
          pod-template-hash: 88e8b64d
      spec:
        containers:
        - image: report
          name: report
          resources:
            requests:
              cpu: 2
              memory: 1Gi
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "0"
      deployment.kubernetes.io/revision: "1"
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: old
    namespace: extra
    uid: "00000000-0000-4000-4787-4f833e67cbb0"
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: extra
    template:
      metadata:
        labels:
          app: extra
      spec:
        containers:
        - image: app
          name: app
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    labels:
      app: trainer
      pod-template-hash: fbcc421e
    name: trainer-fbcc421e
    namespace: ml
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: trainer
      uid: "00000000-0000-4000-ecc6-2553a568ac04"
    uid: "00000000-0000-4000-9d28-3b694162d51b"
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: trainer
        pod-template-hash: fbcc421e
    template:
      metadata:
        labels:
          app: trainer
          pod-template-hash: fbcc421e
      spec:
        containers:
        - image: trainer
          name: trainer
          resources:
            limits:
              nvidia.com/gpu: 1
            requests:
              cpu: 2
              memory: 8Gi
        nodeSelector:
          pool: gpu
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: store
    namespace: extra
    uid: "00000000-0000-4000-88f6-0df227c58231"
  spec:
    selector:
      matchLabels:
        app: extra
    template:
      metadata:
        labels:
          app: extra
      spec:
        containers:
        - image: app
          name: app
    volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: agent
    namespace: extra
    uid: "00000000-0000-4000-9b8d-9bb645ff0f71"
  spec:
    selector:
      matchLabels:
        app: extra
    template:
      metadata:
        labels:
          app: extra
      spec:
        containers:
        - image: app
          name: app
        nodeSelector:
          kubernetes.io/hostname: worker-c1
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: nightly-next
    namespace: extra
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: CronJob
      name: nightly
      uid: "00000000-0000-4000-a595-c3e0bbf79ea2"
    uid: "00000000-0000-4000-c5be-ae7373650415"
  spec:
    template:
      spec:
        containers:
        - image: app
          name: app
        restartPolicy: Never
        runtimeClassName: sandbox
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: render
    namespace: extra
    uid: "00000000-0000-4000-27ba-4bc9a8f1ae47"
  spec:
    template:
      spec:
        containers:
        - image: app
          name: app
        resourceClaims:
        - name: gpu
          resourceClaimName: gpu
        restartPolicy: Never
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: report
    namespace: data
    uid: "00000000-0000-4000-6617-dedf8b309ab1"
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: report
    template:
      metadata:
        labels:
          app: report
      spec:
        containers:
        - image: report
          name: report
          resources:
            requests:
              cpu: 2
              memory: 1Gi
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: trainer
    namespace: ml
    uid: "00000000-0000-4000-ecc6-2553a568ac04"
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: trainer
    template:
      metadata:
        labels:
          app: trainer
      spec:
        containers:
        - image: trainer
          name: trainer
          resources:
            limits:
              nvidia.com/gpu: 1
            requests:
              cpu: 2
              memory: 8Gi
        nodeSelector:
          pool: gpu
- apiVersion: batch/v1
  kind: CronJob
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: nightly
    namespace: extra
    uid: "00000000-0000-4000-a595-c3e0bbf79ea2"
  spec:
    jobTemplate:
      spec:
        template:
          spec:
            containers:
            - image: app
              name: app
            restartPolicy: Never
            runtimeClassName: sandbox
    schedule: '@daily'
- apiVersion: v1
  involvedObject:
    kind: Pod
    name: stuck
    namespace: extra
    uid: stuck
  kind: Event
  lastTimestamp: "2026-03-02T08:30:00Z"
  message: 0/6 nodes are available.
  metadata:
    annotations:
      schedscope.io/admission: ""
    creationTimestamp: "2026-03-02T09:00:01Z"
    name: stuck.1
    namespace: extra
    uid: "00000000-0000-4000-e179-08cb8581ebf9"
  reason: FailedScheduling
kind: List
