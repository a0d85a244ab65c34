<configuration version="51">
  <folder id="photos" label="Photos" path="STATE/photos" />
  <folder id="recipes" label="Recipes" path="STATE/recipes" />
  <folder id="taxes" label="Taxes" path="STATE/taxes" />
  <device id="MFZWI3D-BONSGYC-YLTMRWG-C43ENR5-QXGZDMM-FZWI3DP-BONSGYY-LTMRWAD" name="Laptop"><paused>true</paused></device>
  <gui enabled="true" tls="false"><address>127.0.0.1:PORT</address><apikey>held-out</apikey></gui>
  <!-- Nothing may leave the machine. -->
  <options>
    <listenAddress>tcp://127.0.0.1:0</listenAddress>
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <crashReportingEnabled>false</crashReportingEnabled>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <urAccepted>-1</urAccepted>
    <urSeen>3</urSeen>
  </options>
</configuration>
