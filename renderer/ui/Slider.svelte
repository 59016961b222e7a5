<script lang="ts">
  interface Props {
    value: number;
    label: string;
    min: number;
    max: number;
    step?: number;
    onchange: (value: number) => void;
  }

  const { value, label, min, max, step = 1, onchange }: Props = $props();
</script>

<input
  type="range"
  aria-label={label}
  {min}
  {max}
  {step}
  {value}
  style:--filled="{max > min ? ((value - min) / (max - min)) * 100 : 0}%"
  oninput={(event) => onchange(event.currentTarget.valueAsNumber)}
/>

<style>
  input {
    flex: 1;
    width: 100%;
    min-width: 0;
    height: var(--control);
    border-radius: var(--radius-m);
    appearance: none;
    background: linear-gradient(to right, var(--accent) var(--filled), var(--pressed) 0) center /
      100% 4px no-repeat;
  }

  ::-webkit-slider-thumb {
    width: 14px;
    height: 14px;
    border-radius: 50%;
    appearance: none;
    background: var(--on-accent);
    box-shadow:
      0 0 0 1px var(--line-strong),
      var(--shadow-1);
  }
</style>
