<?xml version="1.0" encoding="UTF-8"?>
<!-- Magic claims a file of any name, so it is only for marks that no other kind of file has. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifescope"/>
    <glob pattern="*.rle"/>
    <magic>
      <match type="string" offset="0" value="#CXRLE"/>
    </magic>
  </mime-type>
  <!-- Among the types with its glob, a file gets the one that descends from its content's. These keep pictures from the one above. -->
  <mime-type type="image/x-rle-bmp">
    <comment>Windows bitmap (run-length encoded)</comment>
    <sub-class-of type="image/bmp"/>
    <glob pattern="*.rle"/>
  </mime-type>
  <mime-type type="image/x-rle-utah">
    <comment>Utah raster image</comment>
    <sub-class-of type="image/rle"/>
    <glob pattern="*.rle"/>
    <magic>
      <match type="big16" offset="0" value="0x52cc"/>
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
    <!-- No glob: m4 and message compilers use .mc too, and every macrocell file has this mark. -->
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
