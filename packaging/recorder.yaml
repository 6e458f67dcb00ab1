# Runs `kubectl-schedscope record`, which keeps the last day or two on a volume. It needs roles.yaml, and the image that
# the Containerfile builds.
apiVersion: v1
kind: Namespace
metadata:
  name: schedscope
  labels: {pod-security.kubernetes.io/enforce: restricted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: recorder, namespace: schedscope}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: schedscope-recorder}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: schedscope-reader}
subjects: [{kind: ServiceAccount, name: recorder, namespace: schedscope}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: recorder, namespace: schedscope}
spec:
  serviceName: recorder
  selector:
    matchLabels: {app.kubernetes.io/name: schedscope-recorder}
  template:
    metadata:
      labels: {app.kubernetes.io/name: schedscope-recorder}
    spec:
      serviceAccountName: recorder
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: recorder
        image: localhost/schedscope # Put the name under which you pushed it.
        imagePullPolicy: IfNotPresent
        args: [record, --to=/recordings/cluster.rec, --keep=24h]
        resources:
          requests: {cpu: 100m, memory: 128Mi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts: [{name: recordings, mountPath: /recordings}]
  volumeClaimTemplates:
  - metadata: {name: recordings}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
