<div class="page"><h1>Dock</h1></div>
