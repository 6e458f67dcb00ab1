<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.schedscope.Schedscope</id>
  <name>Schedscope</name>
  <summary>See why Kubernetes pods are Pending</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Schedscope runs the pipeline of kube-scheduler on a live cluster or a dump, and records what each plugin says
      about each node. It names the cause of a Pending pod, and offers fixes that it has checked.
    </p>
    <p>Its lessons teach taints, affinity, topology spread and preemption, in English and Korean.</p>
  </description>
  <launchable type="desktop-id">io.schedscope.Schedscope.desktop</launchable>
  <provides>
    <binary>schedscope</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
