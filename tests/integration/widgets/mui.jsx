import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import {
  Autocomplete,
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  DialogTitle,
  FormControl,
  FormControlLabel,
  InputLabel,
  Menu,
  MenuItem,
  Select,
  Slider,
  Snackbar,
  Switch,
  Tab,
  Tabs,
  TextField,
} from '@mui/material';
import { DatePicker, LocalizationProvider } from '@mui/x-date-pickers';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import dayjs from 'dayjs';

function Gallery() {
  const [asking, ask] = useState(false);
  const [saved, save] = useState(false);
  const [menu, setMenu] = useState(null);
  const [tab, setTab] = useState(0);
  const { did } = window;
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <TextField label="Full name" required onBlur={({ target }) => did(target.value)} />
      <FormControl sx={{ width: 160 }}>
        <InputLabel id="colour">Colour</InputLabel>
        <Select labelId="colour" label="Colour" defaultValue="" onChange={({ target }) => did(target.value)}>
          <MenuItem value="Red wine">Red wine</MenuItem>
          <MenuItem value="Red">Red</MenuItem>
        </Select>
      </FormControl>
      <Autocomplete
        options={['Bernau', 'Bern']}
        onChange={(_, city) => did(city)}
        renderInput={(props) => <TextField {...props} label="City" />}
      />
      <FormControlLabel control={<Checkbox onChange={(_, on) => did(`gift ${on}`)} />} label="Gift wrap" />
      <FormControlLabel control={<Switch onChange={(_, on) => did(`news ${on}`)} />} label="Newsletter" />
      <Slider
        aria-label="Volume"
        defaultValue={10}
        onChangeCommitted={(_, volume) => did(volume)}
        sx={{ width: 200 }}
      />
      <DatePicker
        label="Delivery"
        referenceDate={dayjs('2030-08-01')}
        onAccept={(day) => did(day.format('YYYY-MM-DD'))}
      />
      <Tabs value={tab} onChange={(_, index) => setTab(index)}>
        <Tab label="Details" />
        <Tab label="Reviews" />
      </Tabs>
      <Button onClick={({ currentTarget }) => setMenu(currentTarget)}>Actions</Button>
      <Menu open={Boolean(menu)} anchorEl={menu}>
        <MenuItem onClick={() => (setMenu(null), ask(true))}>Archive</MenuItem>
      </Menu>
      <Dialog open={asking}>
        <DialogTitle>Archive this order?</DialogTitle>
        <DialogActions>
          <Button onClick={() => (ask(false), save(true), did('archived'))}>Archive</Button>
        </DialogActions>
      </Dialog>
      <Snackbar open={saved} message="Order archived" />
    </LocalizationProvider>
  );
}

createRoot(document.querySelector('main')).render(<Gallery />);
