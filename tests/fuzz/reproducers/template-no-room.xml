<aid>
  <sheet>
    <grid count="200" gap="6">
      <row gap="6"><text>a</text><text>b</text></row>
    </grid>
  </sheet>
</aid>
