<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs use .rle and .mc too; the magic settles whose a file is. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifescope"/>
    <glob pattern="*.rle"/>
    <magic priority="40">
      <match type="string" offset="0" value="#CXRLE"/>
      <match type="string" offset="0" value="#N "/>
      <match type="string" offset="0" value="#C "/>
      <match type="string" offset="0" value="x = "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-cells">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifescope"/>
    <glob pattern="*.cells"/>
  </mime-type>
  <mime-type type="application/x-life-lif">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifescope"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <magic>
      <match type="string" offset="0" value="#Life 1.0"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifescope"/>
    <glob pattern="*.mc"/>
    <magic>
      <match type="string" offset="0" value="[M2]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-gzip">
    <comment>Life pattern (compressed)</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="lifescope"/>
    <glob pattern="*.rle.gz"/>
    <glob pattern="*.cells.gz"/>
    <glob pattern="*.lif.gz"/>
    <glob pattern="*.life.gz"/>
    <glob pattern="*.mc.gz"/>
  </mime-type>
</mime-info>
