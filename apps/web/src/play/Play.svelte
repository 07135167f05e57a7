<div class="page"><h1>Play</h1></div>
